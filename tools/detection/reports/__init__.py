"""Where a source has events, they are the record, and the detected touches give them their time."""

from dataclasses import replace

from tools.detection.findings import Findings
from tools.detection.reports.aligning import aligned
from tools.detection.reports.ledger import Ledger
from tools.detection.reports.rulings import note_rulings
from tools.detection.reports.touches import note_touches
from tools.importing.tracking import Tracking


def reconciled(tracking: Tracking, findings: Findings) -> Findings:
    """`findings` is left as it was."""
    ledger = Ledger.of(tracking, findings)
    if not ledger.reports:
        return findings
    alignment = aligned(ledger)
    note_touches(ledger, alignment)
    note_rulings(ledger, alignment)
    return replace(findings, happenings=ledger.closed())
