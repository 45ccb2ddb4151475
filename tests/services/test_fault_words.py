from games.engine import Fault
from games.services.refusals import Refusal


def test_every_fault_of_a_round_in_play_has_a_refusal_of_its_name():
    assert {fault.name for fault in Fault} - Refusal.__members__.keys() == {"ROUND_OVER"}
