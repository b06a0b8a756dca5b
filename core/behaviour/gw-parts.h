/* The parts of programs, as tools list and name them. */

#pragma once

#include <gridwit/plugin.h>

G_BEGIN_DECLS

typedef enum
{
  GW_PART_OTHER,  /* such as a root: nothing need ever reach it */
  GW_PART_NODE,   /* it is entered: a state, the top of a tree, an action in a script */
  GW_PART_BRANCH, /* a node of a tree, which is entered from its parent */
  GW_PART_EDGE,   /* it is taken */
} GwPartKind;

/* Its own GwParts, by their indices. */
const GPtrArray *gw_program_get_parts (const GwProgram *program);
/* The GwProgram and all that it runs, however deep, each once. It holds no references. */
GPtrArray *gw_program_list_nested (GwProgram *program);
/* Its first part whose node, or the original of that, is `node`; or NULL. */
const GwPart *gw_program_find_node (const GwProgram *program, const GwNode *node);

GwPartKind gw_part_get_kind (const GwPart *part);
/* For people, interned in its context: "Chase", "Chase → Flee", "flee(player)". */
const char *gw_part_get_name (const GwPart *part);
/* The same, and for a branch the answer that leads to it: "yes → flee(player)". */
const char *gw_part_get_caption (const GwPart *part);
/* The same, and for an edge what it waits for: "Chase → Flee: hurt [health < 30]". */
const char *gw_part_get_long_caption (const GwPart *part);

G_END_DECLS
