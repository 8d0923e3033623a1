"""`sideline likeness`, as a user's shell meets it."""

import json


def test_five_a_side_is_judged_by_match(run):
    for seed in (1, 2):
        run(f"simulate soccer --rules five --minutes 0.5 --seed {seed} --out {seed}.sideline")
    status, out, _ = run("likeness 1.sideline 2.sideline --swap --matches 1 --minutes 0.25 --json")
    report = json.loads(out)
    assert (status, report["format"], report["setting"]["rules"]) == (0, 1, "five")
    assert [report[part][0][:10] for part in ("taught", "held_out")] == ["2.sideline", "1.sideline"]

    status, out, _ = run("likeness 1.sideline --matches 0")
    assert status == 0
    assert "Learned, held-out choices" in out
    assert "simulated play" not in out


def test_the_report_is_never_written_over_a_recording(run):
    status, _, err = run("likeness match.sideline --out match.sideline")
    assert status == 2
    assert "End the name in .html" in err
