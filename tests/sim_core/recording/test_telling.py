from sim_core.physics.ball import Ball
from sim_core.recording.events import Kind
from sim_core.recording.tape import JOURNAL_EVENTS, Journal
from sim_core.recording.telling import write_event
from sim_core.records import blank, filled


def test_a_full_journal_writes_over_its_last_event_and_keeps_the_rows_in_step():
    journal = filled(Journal, total=100)
    for number in range(JOURNAL_EVENTS + 5):
        write_event(journal, blank(Ball), 1.0, 1, Kind.PHASE).value = number
    assert (journal.count, journal.total) == (JOURNAL_EVENTS, 100 + JOURNAL_EVENTS)
    assert list(journal.events["value"]) == [*range(JOURNAL_EVENTS - 1), JOURNAL_EVENTS + 4]
