/* The step-through on one level page: its question, the lesson that answers it, and the step in
 * view. The lesson is worked out on another thread, and the last one stays meanwhile.
 *
 * It emits "changed" when anything in its state has. */

#pragma once

#include "gw-lesson.h"
#include "kit/gw-level-addin.h"

G_BEGIN_DECLS

#define GW_LAST_STEP G_MAXINT

typedef enum
{
  GW_MARKER_START,
  GW_MARKER_GOAL,
  GW_N_MARKERS,
} GwMarker;

typedef struct
{
  GwCell markers[GW_N_MARKERS];
  int moves;
  GwCorners corners;
  int size;
} GwQuestion;

typedef struct
{
  GwQuestion question;
  gboolean has_markers;
  gboolean is_comparing;
  int shown_setting;

  const GwLesson *lesson; /* NULL before the first, and while there is a refusal */
  const char *refusal;
  const GwAttempt *attempt; /* the lesson's that is on show */
  const GwAttempt *rival;   /* the one that it is compared with, or NULL */
  guint step;
  guint last_step; /* of the longer attempt */
  gboolean is_playing;
  gboolean is_slow; /* a lesson is on its way, and has been for a while */
} GwWalkthroughState;

#define GW_TYPE_WALKTHROUGH (gw_walkthrough_get_type ())
G_DECLARE_FINAL_TYPE (GwWalkthrough, gw_walkthrough, GW, WALKTHROUGH, GObject)

/* It needs both heuristics before it is shown. */
GwWalkthrough *gw_walkthrough_new (GwLevelHost *host);
GwLevelHost *gw_walkthrough_get_host (GwWalkthrough *self);
const GwWalkthroughState *gw_walkthrough_get_state (GwWalkthrough *self);
/* Whether the lesson may be out of date. */
gboolean gw_walkthrough_is_busy (GwWalkthrough *self);

void gw_walkthrough_set_shown (GwWalkthrough *self, gboolean is_shown);
/* Looks at the level again, soon. */
void gw_walkthrough_follow (GwWalkthrough *self);

void gw_walkthrough_ask (GwWalkthrough *self, const GwQuestion *question);
void gw_walkthrough_set_heuristic (GwWalkthrough *self, int setting, GwHeuristic *heuristic);
void gw_walkthrough_set_comparing (GwWalkthrough *self, gboolean is_comparing);
void gw_walkthrough_show_setting (GwWalkthrough *self, int setting);

/* It pauses. Once at the last step, it stays at the last step of each new lesson. */
void gw_walkthrough_go_to (GwWalkthrough *self, guint step);
/* The same, and brings the cell that the step closes into sight. */
void gw_walkthrough_show_step (GwWalkthrough *self, guint step);
/* On that cell, far enough for numbers. */
void gw_walkthrough_zoom_in (GwWalkthrough *self);
void gw_walkthrough_set_playing (GwWalkthrough *self, gboolean is_playing);
void gw_walkthrough_set_speed (GwWalkthrough *self, double steps_per_second);

G_END_DECLS
