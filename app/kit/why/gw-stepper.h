/* Where within a paused tick the designer is looking: at a breakpoint that was hit, or at one of
 * the watched agent's steps. The world itself stands at the tick's end. Moving the clock, or
 * watching another agent, ends the look.
 *
 * Signals:
 *   changed ()
 *   arrived (GwNode *)  at a node, which should be brought into view; or at none, for NULL
 */

#pragma once

#include "kit/why/gw-debugger.h"

G_BEGIN_DECLS

/* How long, in the world's seconds, it plays on in search of a decision. */
#define GW_STEPPER_PATIENCE 10

#define GW_TYPE_STEPPER (gw_stepper_get_type ())
G_DECLARE_FINAL_TYPE (GwStepper, gw_stepper, GW, STEPPER, GObject)

/* The workspace owns it. */
GwStepper *gw_workspace_get_stepper (GwWorkspace *workspace);

/* These two need a world. Past a tick's last step comes the next tick in which the watched agent
 * decides something, and before its first the last such tick. */
void gw_stepper_go_on (GwStepper *self);
void gw_stepper_go_back (GwStepper *self);
void gw_stepper_leave (GwStepper *self);

/* The tick's GwTickSteps and the index of the one in view, or NULL. */
const GPtrArray *gw_stepper_get_steps (GwStepper *self, guint *index);
/* The step in view, or NULL. */
const GwTickStep *gw_stepper_get_step (GwStepper *self);
/* Why a breakpoint paused the run, or NULL. */
const char *gw_stepper_get_hit (GwStepper *self);
/* Of the step or the hit; or NULL. */
GwNode *gw_stepper_get_node (GwStepper *self);

G_END_DECLS
