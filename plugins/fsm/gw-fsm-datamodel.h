/* The language of a chart's conditions and effects. The interpreter knows it only by this table. */

#pragma once

#include "gw-fsm-builder.h"
#include "gw-fsm-machine.h"
#include "gw-fsm-senses.h"

G_BEGIN_DECLS

/* A piece of code, and where it is written. */
typedef struct
{
  const GwNode *node;
  const char *attribute;
  const char *text; /* interned, and not blank */
  GwFsmCodeKind kind;
  gconstpointer location; /* where a value will go, or NULL */
} GwFsmSource;

/* A datamodel needs no function for the kinds of code that it never compiles. */
struct GwFsmDatamodel
{
  /* Whether charts keep to SCXML's letter. If not, plain "done" and "failed" hear only their own
   * state's ending, and a behaviour that a state runs gets the agent's events. */
  gboolean is_standard;
  /* Whether variables have their values before the start, so that a level can change them. */
  gboolean is_bound_by_agent;
  double delays_a_second; /* the unit of a delay that is a number */

  void (*declare) (GwFsmBuilder *builder);
  /* NULL after reporting why the chart cannot run. */
  gconstpointer (*compile) (GwFsmBuilder *builder, const GwFsmSource *source);

  gboolean (*test) (GwFsmRun *run, gconstpointer code, GError **error);
  /* The same for a transition, telling the tools that listen; and only telling them. */
  gboolean (*test_aloud) (GwFsmRun *run, const GwFsmTransition *transition, GError **error);
  void (*explain) (GwInstance *instance, const GwFsmTransition *transition);
  gboolean (*run) (GwFsmRun *run, gconstpointer code, GError **error);
  /* A full reference to plain data. */
  GVariant *(*evaluate) (GwFsmRun *run, gconstpointer code, GError **error);
  /* The same, where only a simple value is of use; a list or a map is GW_TYPE_NONE. */
  gboolean (*get_value) (GwFsmRun *run, gconstpointer code, GwValue *value, GError **error);
  gboolean (*assign) (GwFsmRun *run, gconstpointer location, gconstpointer code, GError **error);
  gboolean (*set) (GwFsmRun *run, gconstpointer location, GVariant *value, GError **error);
  gboolean (*for_each) (
      GwFsmRun *run, const GwFsmStep *step, GwItemFunc func, gpointer user_data, GError **error);

  /* These are for a datamodel that has state of its own. `restore` is in place of `open`. */
  void (*open) (GwFsmRun *run);
  void (*show_event) (GwFsmRun *run);
  GVariant *(*save) (GwInstance *instance);
  gboolean (*restore) (GwFsmRun *run, GVariant *saved);
};

extern const GwFsmDatamodel gw_fsm_own_datamodel;
extern const GwFsmDatamodel gw_fsm_null_datamodel;
extern const GwFsmDatamodel gw_fsm_language_datamodel;

/* The one that the user or the chart asks for, or NULL after reporting that there is none. */
const GwFsmDatamodel *gw_fsm_choose_datamodel (GwFsmBuilder *builder);
/* The state that In() names. 0 if it is switched off, or after reporting that there is none. */
guint gw_fsm_resolve_in (GwFsmBuilder *builder, const GwFsmSource *source, const char *id);
/* To a language a state's name is any text, so a misspelt one is caught here. */
void gw_fsm_check_state_names (GwFsmBuilder *builder, const GwFsmSource *source);

G_END_DECLS
