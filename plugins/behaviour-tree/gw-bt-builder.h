/* Compiling. The trees are written out as nodes, then the blackboards' keys become variables of the
 * agent, and last the ports and scripts become expressions on those. */

#pragma once

#include "gw-bt.h"

G_BEGIN_DECLS

/* The keys of the main tree, or of one copy of a subtree. */
typedef struct GwBtBoard GwBtBoard;
typedef struct GwBtKeys GwBtKeys;

/* What is known of a node only while compiling. */
typedef struct
{
  GwBtNode *node;
  const GwNode *element;
  const GwFunction *function; /* that it calls by name, or NULL */
  GwBtBoard *board;
} GwBtSource;

typedef struct
{
  GwCompiler *compiler;
  GwProblems *problems;
  GwScope *scope;
  GwBt *tree;
  GwBtKeys *keys;
  GArray *sources;         /* GwBtSources, by their nodes' indices */
  GHashTable *trees;       /* <BehaviorTree>s by their IDs, from all included files */
  GHashTable *models;      /* the same for the nodes of TreeNodesModels */
  GHashTable *tree_models; /* and for their <SubTree>s */
} GwBtBuilder;

#define gw_bt_refuse(builder, element, attribute, ...)                                             \
  gw_problems_add ((builder)->problems, GW_SEVERITY_ERROR, (element), (attribute), __VA_ARGS__)

/* Adds the nodes of a <BehaviorTree>. FALSE if they are past a limit. */
gboolean gw_bt_expand (GwBtBuilder *builder, const GwNode *tree);
/* The element's name, or the ID of an <Action ID="…"> and its kin. */
const char *gw_bt_get_id (const GwNode *element);
/* Whether an attribute is a port: not the node's name or ID, a script, or another tool's. */
gboolean gw_bt_is_port (const char *attribute);
/* By GwBtScript. */
extern const char *const gw_bt_script_names[];

GwBtKeys *gw_bt_keys_new (GwBtBuilder *builder);
void gw_bt_keys_free (GwBtKeys *self);
/* `element` is a <SubTree>, or the main <BehaviorTree> for a NULL `parent`. */
GwBtBoard *gw_bt_keys_add_board (GwBtKeys *self, GwBtBoard *parent, const GwNode *element);
/* Makes a variable of each key that the nodes write. */
void gw_bt_keys_declare (GwBtKeys *self);
/* An attribute's `text` with the board's keys as their variables. NULL for NULL. */
char *gw_bt_keys_rewrite (GwBtKeys *self,
                          const GwBtSource *source,
                          const char *attribute,
                          const char *text);
/* A port's `text` as the expression for that parameter, whose type may be GW_TYPE_NONE. */
char *gw_bt_keys_read_port (GwBtKeys *self,
                            const GwBtSource *source,
                            const GwParameter *parameter,
                            const char *text);

void gw_bt_compile_ports (GwBtBuilder *builder, const GwBtSource *source);

G_END_DECLS
