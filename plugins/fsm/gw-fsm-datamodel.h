/* The language of a chart's conditions and effects. The interpreter knows it only by this table. */

#pragma once

#include "gw-fsm-builder.h"

G_BEGIN_DECLS

/* Compiles what the element holds. NULL if that is nothing, or after reporting why it is wrong. */
typedef gconstpointer (*GwFsmCompileFunc) (GwFsmBuilder *builder, const GwNode *node);

struct GwFsmDatamodel
{
  const char *name;
  /* Whether plain "done" and "failed" carry the condition that it was their own state that ended.
   */
  gboolean has_own_endings;

  void (*declare) (GwFsmBuilder *builder);
  GwFsmCompileFunc compile_condition;
  GwFsmCompileFunc compile_script;
  GwFsmCompileFunc compile_assign;
  GwFsmCompileFunc compile_delay;
  void (*check_log) (GwFsmBuilder *builder, const GwNode *node);

  gboolean (*test) (gconstpointer code, GwInstance *instance);
  void (*run) (gconstpointer code, GwInstance *instance);
  double (*get_delay) (gconstpointer code, GwInstance *instance);
};

/* The one that the user or the chart asks for, or NULL after reporting that there is none. */
const GwFsmDatamodel *gw_fsm_choose_datamodel (GwFsmBuilder *builder);

G_END_DECLS
