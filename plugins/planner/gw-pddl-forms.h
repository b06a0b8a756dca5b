/* PDDL's syntax: words, and lists of them in brackets. */

#pragma once

#include <gridwit/base.h>

G_BEGIN_DECLS

typedef struct GwPddlForm GwPddlForm;

struct GwPddlForm
{
  const char *word; /* in lower case; NULL for a list */
  GwPddlForm *first;
  GwPddlForm *next;
  guint line;
};

typedef struct
{
  char *path;
  /* Each is the list `(define (KIND NAME) …)`, or NULL. */
  const GwPddlForm *domain;
  const GwPddlForm *problem;
  GPtrArray *forms;
  GStringChunk *words;
} GwPddlFile;

/* It defines a domain, a problem, or one of each. */
GwPddlFile *gw_pddl_file_parse (const char *path, const char *text, GError **error);
void gw_pddl_file_free (GwPddlFile *file);
/* The name of the domain that a text starts by defining, or NULL. It reads no further. */
char *gw_pddl_peek_domain (const char *text);

/* The word that a list starts with, or else "". */
const char *gw_pddl_get_head (const GwPddlForm *form);
const char *gw_pddl_get_defined_name (const GwPddlForm *definition);
/* The first of its lists that starts with `head`, or NULL. */
const GwPddlForm *gw_pddl_find_section (const GwPddlForm *definition, const char *head);

#define GW_PDDL_FOR_EACH(form, start)                                                              \
  for (const GwPddlForm *(form) = (start); (form) != NULL; (form) = (form)->next)

G_DEFINE_AUTOPTR_CLEANUP_FUNC (GwPddlFile, gw_pddl_file_free)

G_END_DECLS
