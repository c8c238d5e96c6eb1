/* Prints what BindingTest.cs must print too. */
#include <lanesmith/lanesmith.h>
#include <stdio.h>

int main(void) {
    const size_t sizes[] = {
        sizeof(ls_pack_info), sizeof(ls_scenario), sizeof(ls_pose),        sizeof(ls_view),
        sizeof(ls_state),     sizeof(ls_chunk),    sizeof(ls_lane),        sizeof(ls_object),
        sizeof(ls_pulse),     sizeof(ls_event),    sizeof(ls_replay_info), sizeof(ls_stage),
        sizeof(ls_level),     sizeof(ls_progress), sizeof(ls_motion),      sizeof(ls_event_detail),
        sizeof(ls_rules),     sizeof(ls_gear),     sizeof(ls_footing),     sizeof(ls_hint),
        sizeof(ls_usage),     sizeof(ls_terms),    sizeof(ls_verdict)};
    printf("sizes");
    for (size_t index = 0; index < sizeof sizes / sizeof *sizes; ++index) {
        printf(" %zu", sizes[index]);
    }
    puts(".");
}
