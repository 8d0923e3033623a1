"""What `sideline check` would say of one transition."""

from strategies.advice import advise
from strategies.basketball.advice import before_the_throw
from strategies.load import sound_part
from strategies.problems import Finding
from strategies.schema import Strategy, schema_for
from tools.designer.model.document import Document


def findings_of(document: Document, index: int) -> list[Finding]:
    """Its faults; or if it has none, the warnings about it and about its two maps."""
    step = document.transitions[index]
    if (faults := document.faults_of(index)) or step is None:
        return faults
    ours = {("transitions", 0), ("maps", step.origin), ("maps", step.destination)}
    return [it for it in advise(_around(document, index)) if it.place[:2] in ours]


def _around(document: Document, index: int) -> Strategy:
    """A strategy with the transition first, and no more of the rest than bears on it."""
    schema, step = schema_for(document.sport.name), document.transitions[index]
    assert step
    maps = {name: drawn for name, drawn in document.maps.items() if drawn}
    steps = [it for it in document.transitions if it and {it.origin, it.destination} <= maps.keys()]
    whole = schema.model_construct(maps=maps, transitions=steps)
    throwing = before_the_throw(whole)
    held = [it for it in steps if not it.passes and it.origin in throwing and it is not step]
    chosen = [step, *(held if step.origin in throwing else [])]
    names = {name for it in chosen for name in (it.origin, it.destination)}
    planner = sound_part(type(whole.planner), document.get("planner") or {}, document.sport)
    return schema.model_construct(
        maps={name: maps[name] for name in sorted(names)},
        transitions=chosen,
        planner=planner or whole.planner,
    )
