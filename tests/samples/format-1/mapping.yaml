format: 1
file: knight.glb
joints:
  shin.L: Wade_links
hide: [Knight_Cape]
head: 1.25
