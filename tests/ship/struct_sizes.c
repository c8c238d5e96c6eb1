/* Prints what BindingTest.cs must print too. */
#include <lanesmith/lanesmith.h>
#include <stdio.h>

int main(void) {
    printf("sizes %zu %zu %zu %zu %zu %zu %zu %zu %zu %zu %zu %zu %zu %zu.\n", sizeof(ls_pack_info),
           sizeof(ls_scenario), sizeof(ls_pose), sizeof(ls_view), sizeof(ls_state), sizeof(ls_chunk),
           sizeof(ls_lane), sizeof(ls_object), sizeof(ls_pulse), sizeof(ls_event), sizeof(ls_replay_info),
           sizeof(ls_stage), sizeof(ls_level), sizeof(ls_progress));
}
