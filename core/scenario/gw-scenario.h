/* A designer's test: a level, its start, input and expectations. See docs/playing/scenarios.md.
 * Times are in seconds, and objects go by the names of gw-scenario-objects.h. */

#pragma once

#include "world/gw-world-input.h"

G_BEGIN_DECLS

#define GW_SCENARIO_SUFFIX ".scenario.xml"
#define GW_SCENARIO_ROOT "scenario"
#define GW_SCENARIO_VERSION 1
#define GW_SCENARIO_MAX_SECONDS 86400
#define GW_SCENARIO_MAX_SEEDS 100000
#define GW_SCENARIO_MAX_EXPECTATIONS 1000

typedef enum
{
  GW_WHEN_WITHIN, /* at some tick in the `seconds` that follow `from` */
  GW_WHEN_AT,     /* at `seconds` */
  GW_WHEN_AT_END,
  GW_WHEN_ALWAYS, /* these two, from `from` until `until` */
  GW_WHEN_NEVER,
} GwWhen;

typedef enum
{
  GW_WHO_LEVEL,
  GW_WHO_OBJECT, /* the one that `subject` names */
  GW_WHO_ANY,    /* these two, of all with the class or name `subject` */
  GW_WHO_EVERY,
} GwWho;

typedef enum
{
  GW_WHAT_STATE,     /* it is in the part whose label is `text` */
  GW_WHAT_CONDITION, /* the expression `text` holds */
  GW_WHAT_EVENT,     /* it has got the event `text`; for the level, any agent has */
  GW_WHAT_REACH,     /* there is a path from it to the object or cell `text` */
} GwWhat;

/* All zero is a good start for a new one. */
typedef struct
{
  GwNode *node; /* NULL unless it was read */
  GwWhen when;
  double seconds;
  double from;
  double until; /* 0 for the end */
  GwWho who;
  GwWhat what;
  const char *subject;
  const char *text;
  const char *mover; /* for GW_WHAT_REACH, whose grid to use; NULL for the subject's own */
  double share;      /* of the seeds that must pass, up to 1; 0 for all */
} GwExpectation;

/* A starting value, or something that is done to the world once it has played for `seconds`. */
typedef struct
{
  GwNode *node;
  double seconds;
  GwInputKind kind;
  const char *object; /* or NULL */
  gboolean is_every;  /* `object` is a class or a name, and all who have it are meant */
  const char *name;   /* of the key, event, variable or function */
  const char *value;  /* as typed, or NULL; for a key, "true" while it is down */
  GwType type;        /* of an event's value */
} GwCue;

/* Its texts are the document's. Read it again after an edit. */
typedef struct
{
  GwDocument *document;
  const char *about; /* or NULL */
  char *level_path;  /* absolute; NULL if it names none */
  double seconds;
  guint64 seed; /* the first; the others count on from it */
  guint n_seeds;
  gboolean has_place; /* for the player, as Play From Here gives it */
  GwPoint place;
  GArray *values;       /* GwCues of the kind GW_INPUT_VARIABLE */
  GArray *cues;         /* GwCues, by time */
  GArray *expectations; /* GwExpectations */
} GwScenario;

/* Reads what it can, and adds the problems of the file's own form. It opens no other file. NULL
 * only if the document is no scenario, or a newer version's. */
GwScenario *gw_scenario_read (GwDocument *document, GwProblems *problems);
void gw_scenario_free (GwScenario *scenario);
/* Adds those problems, the level's, and those of names that the level does not know. */
void gw_scenario_check (GwDocument *document, GwProblems *problems);

/* A file's name without its folder and suffix. */
char *gw_scenario_name_from_path (const char *path);
/* The nearest tick. */
guint64 gw_seconds_to_ticks (double seconds, int tick_rate);
/* A short number of seconds whose nearest tick is that one. */
double gw_ticks_to_seconds (guint64 ticks, int tick_rate);

/* A translated sentence: "Within 5 s, guard is in Chase". */
char *gw_expectation_describe (const GwExpectation *expectation);
/* Likewise, without its time: "Press right", "Set health of guard to 20". */
char *gw_cue_describe (const GwCue *cue);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (GwScenario, gw_scenario_free)

G_END_DECLS
