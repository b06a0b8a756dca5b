/* Free agents, and the groups that they belong to. */

#pragma once

#include "runtime/gw-map-private.h"

G_BEGIN_DECLS

struct GwGroup
{
  grefcount references; /* the game's, and one for each agent */
  GwContext *context;
  GwMap *map; /* or NULL */
  GwSharedVariables shared;
  GwValue *starts; /* of those, by their slots */
  GQueue members;
  guint64 n_born;
};

/* What only a free agent has. */
typedef struct GwMember
{
  GwAgent *agent;
  GList in_context;
  GList in_group;
  GwGroup *group;   /* or NULL */
  const char *name; /* these two are case-folded, interned, and may be NULL */
  const char *class_name;
  const char *type;        /* the .tx that a map's agent was made from, or NULL */
  GwObjectId origin;       /* or else the object, or 0 */
  guint64 stream;          /* of its chance */
  struct GwLegacy *legacy; /* during a reload */
} GwMember;

/* `group` may be NULL. The agent has the latest version of the program. */
GwAgent *gw_member_new (GwProgram *program, GwGroup *group);
void gw_member_free (GwMember *member);
/* Gives it the names and the values that its map has for it, if that still has any. */
void gw_member_take_from_map (GwMember *member);

/* What the agent will run with the files that the context now shows; NULL if it cannot go on with
 * them. `content` is the next version of its map, or NULL. */
GwProgram *
gw_member_find_next_program (const GwMember *member, const GwMapContent *content, GError **error);
/* A reload takes all agents through each of these before the next. The first sees the old files. */
void gw_member_suspend (GwMember *member, const GwMapContent *content);
void gw_member_renew (GwMember *member);
/* It calls the game, which may free agents. */
void gw_member_resume (GwMember *member);

/* It takes the map, which may be NULL. */
GwGroup *gw_group_new_for_map (GwContext *context, GwMap *map);
void gw_group_unref (GwGroup *group);
/* Declares its variables anew, and keeps those values that have changed in play. */
void gw_group_renew (GwGroup *group);

/* Delivers what a free agent sends to the others of its group. `data` may be NULL. */
void
gw_agent_send_to_object (GwAgent *sender, GwObjectId object, const char *event, GVariant *data);
void gw_agent_send_to_class (GwAgent *sender, const char *name, const char *event, GVariant *data);
void gw_agent_send_within (GwAgent *sender, double cells, const char *event, GVariant *data);

/* Case-folded and interned; NULL for no name. */
const char *gw_context_fold_name (GwContext *context, const char *name);

#define GW_FOR_EACH_MEMBER(member, queue)                                                          \
  for (GList *member##_link = (queue)->head; member##_link != NULL;                                \
       member##_link = member##_link->next)                                                        \
    for (GwMember * (member) = member##_link->data; (member) != NULL; (member) = NULL)

G_END_DECLS
