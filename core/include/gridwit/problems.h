/* A list of what is wrong in some files. */

#pragma once

#include <gridwit/base.h>

G_BEGIN_DECLS

typedef enum
{
  GW_SEVERITY_WARNING,
  GW_SEVERITY_ERROR,
} GwSeverity;

typedef struct
{
  GwSeverity severity;
  char *path;      /* absolute */
  guint line;      /* or 0 */
  GwNode *node;    /* or NULL */
  char *attribute; /* or NULL */
  char *message;   /* the cause alone */
} GwProblem;

typedef struct GwProblems GwProblems;

GwProblems *gw_problems_new (void);
void gw_problems_free (GwProblems *problems);

/* These do nothing for a NULL list, or for a problem that it already holds. */
void gw_problems_add (GwProblems *problems,
                      GwSeverity severity,
                      const GwNode *node,
                      const char *attribute,
                      const char *format,
                      ...) G_GNUC_PRINTF (5, 6);
/* Adds an error from reading `path`, taking its file and line from the message. */
void gw_problems_add_error (GwProblems *problems, const char *path, const GError *error);
void gw_problems_add_copy (GwProblems *problems, const GwProblem *problem);
void gw_problems_add_all (GwProblems *problems, const GwProblems *others);

guint gw_problems_get_length (const GwProblems *problems);
guint gw_problems_count_errors (const GwProblems *problems);
const GwProblem *gw_problems_get (const GwProblems *problems, guint index);
/* Sets `error` from the first error and returns FALSE; TRUE if there are only warnings. */
gboolean gw_problems_propagate (const GwProblems *problems, GError **error);
/* "file:line: message", with "warning: " before the message where it is one. */
char *gw_problem_to_string (const GwProblem *problem);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (GwProblems, gw_problems_free)

G_END_DECLS
