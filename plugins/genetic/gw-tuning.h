/* The part of an evolution that reaches into other documents: the numbers that it tunes, and the
 * scenarios by which it measures them. See docs/reference/evolution.md.
 *
 *   <tune name="sight" file="guard.tx" address="object/@sight" min="2" max="9" step="0.1"/>
 *   <measure name="escapes" scenario="dash.scenario.xml" seeds="20" expectation="2"/>
 *   <measure name="food" scenario="field.scenario.xml" value="eaten" of="forager"/>
 *
 * An individual's `values` are those of all the tunes, one after another. */

#pragma once

#include <gridwit/numbers.h>
#include <gridwit/problems.h>

G_BEGIN_DECLS

#define GW_TUNE_MAX_VALUE 1e15

/* For the kinds of the description. */
extern const GwAttributeSpec gw_tune_attributes[];
extern const GwAttributeSpec gw_measure_attributes[];
/* For the plugin to offer as its GW_NUMBERS_TABLE. */
extern const GwNumbersTable gw_tuning_marks;

typedef struct
{
  GwNode *node; /* only for the thread that read it */
  char *name;
  char *label; /* "Sight of guard" */
  char *path;  /* absolute */
  char *address;
  guint first; /* its place among an individual's values */
  guint count;
  gboolean is_list;
  gboolean is_whole;
  double minimum;
  double maximum;
  double step;
} GwTune;

typedef struct
{
  GwNode *node; /* likewise */
  char *name;
  char *path;       /* of the scenario; absolute */
  char *level_path; /* likewise */
  guint64 seed;     /* the first; the others count on from it */
  guint n_seeds;
  guint expectation; /* from 1; 0 for all of them */
  char *value;       /* an expression, in place of the expectations; or NULL */
  char *who;         /* whom that is asked of; NULL for the level */
} GwMeasure;

typedef struct
{
  GArray *tunes;    /* GwTunes */
  GArray *measures; /* GwMeasures */
  GArray *written;  /* the doubles that the documents now have: one individual's values */
  struct GwSnapshot *snapshot; /* NULL until gw_tuning_freeze() */
} GwTuning;

/* Reads the <tune> and <measure> children of `root`, and adds their problems. Never NULL: what is
 * wrong is still listed by its name, so that its uses are no further errors. */
GwTuning *gw_tuning_read (const GwNode *root, GwProblems *problems);
void gw_tuning_free (GwTuning *self);
/* Takes the project as it stands, for tuners. After this any thread may read the tuning. */
void gw_tuning_freeze (GwTuning *self, GwContext *context);

/* The number that a gene's value stands for: the nearest step within the range. */
double gw_tune_settle (const GwTune *tune, double value);
/* Settles the values and writes them into the context's documents, in the caller's transaction. On
 * failure nothing has changed. */
gboolean
gw_tuning_write (const GwTuning *self, GwContext *context, const double *values, GError **error);

/* The number that a <tune> marks, or NULL. The error's message is the cause alone. */
GwNumber *gw_tune_find_number (const GwNode *tune, GError **error);
/* The child of `root` that marks the number, or NULL. */
GwNode *gw_tune_find (const GwNode *root, const GwNumber *number);
/* An edit: adds a <tune> with a free name, and a range round the present value. */
GwNode *gw_tune_add (GwNode *root, const GwNumber *number);

/* One thread's copy of the project. The tuning is frozen, and outlives it. */
typedef struct GwTuner GwTuner;

GwTuner *gw_tuner_new (const GwTuning *tuning);
void gw_tuner_free (GwTuner *self);
/* Plays the scenarios with those values, and fills in one result for each measure. FALSE if the
 * individual is unfit: its documents have errors, or a behaviour breaks down. It also gives up soon
 * after another thread sets the atomic `*stop`, which may be NULL. */
gboolean gw_tuner_measure (
    GwTuner *self, const double *values, double *results, const int *stop, GError **error);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (GwTuner, gw_tuner_free)
G_DEFINE_AUTOPTR_CLEANUP_FUNC (GwTuning, gw_tuning_free)

G_END_DECLS
