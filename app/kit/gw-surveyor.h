/* Checks the files of a project that have no page, and gathers their names. It works on a thread
 * and in a context of its own, so that it neither delays an edit nor keeps those files open. */

#pragma once

#include <gridwit/plugin.h>

G_BEGIN_DECLS

typedef enum
{
  GW_VOCABULARY_EVENTS,
  GW_VOCABULARY_WORLD_EVENTS,
  GW_VOCABULARY_OBJECTS,
  GW_VOCABULARY_CLASSES,
  GW_VOCABULARY_TILES,
  GW_VOCABULARY_LAYERS,
  GW_VOCABULARY_SPRITES,
  GW_N_VOCABULARIES,
} GwVocabulary;

typedef struct GwSurveyor GwSurveyor;

/* `checked_paths` are the files that the caller checks itself; the array may change. `func` is
 * called when the problems may be different. */
GwSurveyor *gw_surveyor_new (GwContext *context,
                             GPtrArray *checked_paths,
                             GSourceOnceFunc func,
                             gpointer user_data);
void gw_surveyor_free (GwSurveyor *self);

/* Looks again, after a rest. */
void gw_surveyor_queue (GwSurveyor *self);
/* Waits for what is queued or under way. */
void gw_surveyor_finish (GwSurveyor *self);
/* Whether a scenario played the level at that path, when it last looked. */
gboolean gw_surveyor_is_tested (const GwSurveyor *self, const char *path);

/* Adds those last found, but for files edited since. They have nodes where their file is open. */
void gw_surveyor_add_problems (GwSurveyor *self, GwProblems *problems);
/* The node of a problem that was added without one; this opens its file. NULL if it has none. */
GwNode *gw_surveyor_find_node (GwSurveyor *self, const GwProblem *problem);
/* As gw_node_get_display_name() for that node, but with its file left closed. */
const char *gw_surveyor_get_node_name (GwSurveyor *self, const GwProblem *problem);
/* A new set of the whole project's names. Open documents are read as they now stand. */
GHashTable *gw_surveyor_list_names (GwSurveyor *self, GwVocabulary vocabulary);

G_END_DECLS
