#include <glib/gi18n-lib.h>
#include <gridwit/document.h>
#include <gridwit/problems.h>
#include <string.h>

struct GwProblems
{
  GPtrArray *list;
  GHashTable *known;
  guint n_errors;
};

static void
problem_free (gpointer data)
{
  GwProblem *problem = data;

  g_free (problem->path);
  g_free (problem->attribute);
  g_free (problem->message);
  g_free (problem);
}

static guint
problem_hash (gconstpointer data)
{
  const GwProblem *problem = data;

  return g_str_hash (problem->message) + g_direct_hash (problem->node) + problem->line;
}

static gboolean
problem_equal (gconstpointer a_data, gconstpointer b_data)
{
  const GwProblem *a = a_data;
  const GwProblem *b = b_data;

  return a->node == b->node && a->line == b->line && g_str_equal (a->path, b->path) &&
         g_strcmp0 (a->attribute, b->attribute) == 0 && g_str_equal (a->message, b->message);
}

GwProblems *
gw_problems_new (void)
{
  GwProblems *problems = g_new0 (GwProblems, 1);

  problems->list = g_ptr_array_new_with_free_func (problem_free);
  problems->known = g_hash_table_new (problem_hash, problem_equal);
  return problems;
}

void
gw_problems_free (GwProblems *problems)
{
  if (problems == NULL)
    return;
  g_hash_table_unref (problems->known);
  g_ptr_array_unref (problems->list);
  g_free (problems);
}

void
gw_problems_add_copy (GwProblems *problems, const GwProblem *problem)
{
  GwProblem *copy;

  if (problems == NULL || g_hash_table_contains (problems->known, problem))
    return;

  copy = g_memdup2 (problem, sizeof *problem);
  copy->path = g_strdup (problem->path);
  copy->attribute = g_strdup (problem->attribute);
  copy->message = g_strdup (problem->message);
  g_ptr_array_add (problems->list, copy);
  g_hash_table_add (problems->known, copy);
  problems->n_errors += problem->severity == GW_SEVERITY_ERROR;
}

void
gw_problems_add (GwProblems *problems,
                 GwSeverity severity,
                 const GwNode *node,
                 const char *attribute,
                 const char *format,
                 ...)
{
  GwProblem problem = {
    .severity = severity,
    .path = (char *) gw_document_get_path (gw_node_get_document (node)),
    .line = gw_node_get_line (node),
    .node = (GwNode *) node,
    .attribute = (char *) attribute,
  };
  va_list arguments;

  va_start (arguments, format);
  problem.message = g_strdup_vprintf (format, arguments);
  va_end (arguments);

  gw_problems_add_copy (problems, &problem);
  g_free (problem.message);
}

/* Cuts "path:line: " or "path: " off the front of `problem->message`. */
static void
split_place (GwProblem *problem, const char *likely_path)
{
  char *text = problem->message;
  gsize known = g_str_has_prefix (text, likely_path) ? strlen (likely_path) : 0;
  char *end = strstr (text + known, ": ");
  char *colon;
  guint64 line;

  if (end == NULL || !g_path_is_absolute (text))
    return;

  *end = '\0';
  problem->path = text;
  problem->message = end + 2;

  colon = strrchr (text + known, ':');
  if (colon != NULL && g_ascii_string_to_unsigned (colon + 1, 10, 1, G_MAXUINT, &line, NULL))
    {
      *colon = '\0';
      problem->line = line;
    }
}

void
gw_problems_add_error (GwProblems *problems, const char *path, const GError *error)
{
  g_autofree char *absolute = g_canonicalize_filename (path, NULL);
  g_autofree char *text = g_strdup (error->message);
  GwProblem problem = { .severity = GW_SEVERITY_ERROR, .path = absolute, .message = text };

  split_place (&problem, absolute);
  gw_problems_add_copy (problems, &problem);
}

void
gw_problems_add_all (GwProblems *problems, const GwProblems *others)
{
  for (guint i = 0; i < others->list->len; i++)
    gw_problems_add_copy (problems, gw_problems_get (others, i));
}

guint
gw_problems_get_length (const GwProblems *problems)
{
  return problems->list->len;
}

guint
gw_problems_count_errors (const GwProblems *problems)
{
  return problems->n_errors;
}

const GwProblem *
gw_problems_get (const GwProblems *problems, guint index)
{
  return g_ptr_array_index (problems->list, index);
}

gboolean
gw_problems_propagate (const GwProblems *problems, GError **error)
{
  for (guint i = 0; i < problems->list->len; i++)
    {
      const GwProblem *problem = gw_problems_get (problems, i);

      if (problem->severity == GW_SEVERITY_ERROR)
        return gw_set_file_error (error, GW_ERROR_INVALID, problem->path, problem->line, "%s",
                                  problem->message);
    }
  return TRUE;
}

char *
gw_problem_to_string (const GwProblem *problem)
{
  const char *prefix = problem->severity == GW_SEVERITY_WARNING ? _ ("warning: ") : "";

  if (problem->line == 0)
    return g_strdup_printf ("%s: %s%s", problem->path, prefix, problem->message);
  return g_strdup_printf ("%s:%u: %s%s", problem->path, problem->line, prefix, problem->message);
}
