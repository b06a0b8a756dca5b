/* A STRIPS domain and its problem, checked, with names resolved. Names are still PDDL's, and belong
 * to the files. */

#pragma once

#include <gridwit/document.h>

#include "gw-pddl-forms.h"

G_BEGIN_DECLS

typedef struct
{
  char *name;
  guint index;
  GPtrArray *subtypes;
  GPtrArray *supertypes;
  GPtrArray *objects;  /* the GwPddlTerms declared with this very type */
  gboolean is_union;   /* it stands for `either` of its subtypes */
  gboolean is_made_up; /* for one argument of one predicate */
  guint visit;
} GwPddlType;

/* An object, or an action's parameter. */
typedef struct
{
  const char *name; /* a parameter's starts with ? */
  GPtrArray *types; /* a parameter has one */
} GwPddlTerm;

typedef struct
{
  const char *name;
  GPtrArray *types; /* of its arguments, wide enough for every use */
} GwPddlPredicate;

typedef struct
{
  GwPddlPredicate *predicate; /* NULL for = */
  GPtrArray *terms;
  gboolean negated;
} GwPddlLiteral;

typedef struct
{
  const char *name;
  GPtrArray *parameters;
  GPtrArray *precondition; /* these two hold GwPddlLiterals */
  GPtrArray *effect;
} GwPddlAction;

typedef struct
{
  GPtrArray *types; /* the first is `object` */
  GPtrArray *objects;
  GPtrArray *predicates;
  GPtrArray *actions;
  GPtrArray *init; /* those negated say nothing */
  GPtrArray *goal;
  guint init_line; /* these two are 0 if there is no problem */
  guint goal_line;
  GHashTable *types_by_name;
  guint visit;
} GwPddlTask;

/* `problem` may be NULL, or the same file as `domain`. */
GwPddlTask *gw_pddl_task_read (const GwPddlFile *domain, const GwPddlFile *problem, GError **error);
/* Gives predicates with very many tuples narrower types, which change no plan. */
void gw_pddl_task_narrow (GwPddlTask *task);
/* Fills the root of an empty planning problem. */
void gw_pddl_task_write (GwPddlTask *task, GwNode *root);

GwPddlTask *gw_pddl_task_new (void);
void gw_pddl_task_free (GwPddlTask *task);
void gw_pddl_term_free (gpointer term);
void gw_pddl_literal_free (gpointer literal);

/* The type of that name, made if there is none. */
GwPddlType *gw_pddl_task_ensure_type (GwPddlTask *task, const char *name);
void gw_pddl_type_add_subtype (GwPddlType *type, GwPddlType *subtype);
gboolean gw_pddl_task_is_subtype (GwPddlTask *task, GwPddlType *type, const GwPddlType *of);
/* Whether all that the term can be is of that type. */
gboolean gw_pddl_task_term_fits (GwPddlTask *task, const GwPddlTerm *term, const GwPddlType *type);
/* The type whose objects are those of any of `types`. */
GwPddlType *gw_pddl_task_unite (GwPddlTask *task, const GPtrArray *types);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (GwPddlTask, gw_pddl_task_free)

G_END_DECLS
