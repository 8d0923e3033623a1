vec4 lamps_reaching(vec3 p, vec3 n) { return vec4(1.0); }
