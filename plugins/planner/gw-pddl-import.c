/* Brings a problem together with its domain. */

#include "gw-pddl-task.h"
#include "gw-pddl.h"

#include <glib/gi18n-lib.h>
#include <string.h>

/* Published problems need more states than a game's agents are allowed. */
#define EMPTY_DOCUMENT                                                                             \
  "<?xml version=\"1.0\" encoding=\"UTF-8\"?>\n<planner version=\"1\" limit=\"20000000\">\n"       \
  "</planner>\n"
#define USUAL_DOMAIN "domain" GW_PDDL_SUFFIX
#define DIGITS "0123456789"

static GwPddlFile *
load_file (GwContext *context, const char *path, GError **error)
{
  g_autofree char *text = gw_context_read_text (context, path, error);

  return text != NULL ? gw_pddl_file_parse (path, text, error) : NULL;
}

/* The NAME in its `(:domain NAME)`, or NULL. */
static const GwPddlForm *
find_domain_name (const GwPddlFile *problem)
{
  const GwPddlForm *section = gw_pddl_find_section (problem->problem, ":domain");
  const GwPddlForm *name = section != NULL ? section->first->next : NULL;

  return name != NULL && name->word != NULL ? name : NULL;
}

static const char *
get_file_name (const char *path)
{
  return strrchr (path, G_DIR_SEPARATOR) + 1;
}

/* How well a domain's file name suits a problem's: p07-domain.pddl is for p07.pddl, and domain.pddl
 * for any that has no such file. */
static guint
rate_file_name (const char *domain_path, const char *problem_path)
{
  const char *number = strpbrk (get_file_name (domain_path), DIGITS);
  const char *wanted = strpbrk (get_file_name (problem_path), DIGITS);

  if (number != NULL && wanted != NULL && strspn (number, DIGITS) == strspn (wanted, DIGITS) &&
      strncmp (number, wanted, strspn (wanted, DIGITS)) == 0)
    return 2;
  return g_ascii_strcasecmp (get_file_name (domain_path), USUAL_DOMAIN) == 0;
}

/* The best suited of the files beside `place` that define the domain. */
static GPtrArray *
list_domains (GwContext *context, const char *place, const char *problem_path, const char *name)
{
  g_auto (GStrv) paths = gw_context_list_beside (context, place, GW_PDDL_SUFFIX);
  GPtrArray *found = g_ptr_array_new_with_free_func (g_free);

  for (int rating = 2; rating >= 0 && found->len == 0; rating--)
    for (GStrv path = paths; *path != NULL; path++)
      if (rate_file_name (*path, problem_path) == (guint) rating)
        {
          g_autofree char *text = gw_context_read_text (context, *path, NULL);
          g_autofree char *defined = text != NULL ? gw_pddl_peek_domain (text) : NULL;

          if (g_strcmp0 (defined, name) == 0)
            g_ptr_array_add (found, g_strdup (*path));
        }
  return found;
}

/* Where there is a file with the usual name, what is wrong with that helps most. */
static void
explain_no_domain (GwContext *context, const GwPddlFile *problem, GError **error)
{
  const GwPddlForm *name = find_domain_name (problem);
  g_auto (GStrv) paths = gw_context_list_beside (context, problem->path, USUAL_DOMAIN);

  for (GStrv path = paths; *path != NULL; path++)
    if (g_ascii_strcasecmp (get_file_name (*path), USUAL_DOMAIN) == 0)
      {
        g_autoptr (GwPddlFile) usual = load_file (context, *path, error);

        if (usual == NULL)
          return;
        if (usual->domain == NULL)
          break;
        gw_set_file_error (error, GW_ERROR_NOT_FOUND, problem->path, name->line,
                           _ ("the problem is for the domain “%s”, but %s defines “%s”"),
                           name->word, get_file_name (*path),
                           gw_pddl_get_defined_name (usual->domain));
        return;
      }
  gw_set_file_error (error, GW_ERROR_NOT_FOUND, problem->path, name->line,
                     _ ("the problem needs the domain “%s”; put the .pddl file that defines it in "
                        "the same folder"),
                     name->word);
}

static GwPddlFile *
find_domain (GwContext *context, const GwPddlFile *problem, GError **error)
{
  const GwPddlForm *name = find_domain_name (problem);
  g_autofree char *folder = g_path_get_dirname (problem->path);
  g_autoptr (GPtrArray) found = NULL;

  if (name == NULL)
    {
      gw_set_file_error (error, GW_ERROR_INVALID, problem->path, problem->problem->line,
                         _ ("the problem does not name its domain, with “(:domain NAME)”"));
      return NULL;
    }

  found = list_domains (context, problem->path, problem->path, name->word);
  if (found->len == 0)
    {
      g_ptr_array_unref (found);
      found = list_domains (context, folder, problem->path, name->word);
    }

  if (found->len == 1)
    return load_file (context, found->pdata[0], error);
  if (found->len == 0)
    explain_no_domain (context, problem, error);
  else
    gw_set_file_error (
        error, GW_ERROR_INVALID, problem->path, name->line,
        _ ("both %s and %s define the domain “%s”; move away the one that is not meant"),
        get_file_name (found->pdata[0]), get_file_name (found->pdata[1]), name->word);
  return NULL;
}

/* `problem` may be NULL. */
static GwDocument *
convert (GwContext *context, const GwPddlFile *domain, const GwPddlFile *problem, GError **error)
{
  const GwPddlFile *file = problem != NULL ? problem : domain;
  const GwPddlForm *definition = problem != NULL ? problem->problem : domain->domain;
  g_autoptr (GwPddlTask) task = gw_pddl_task_read (domain, problem, error);
  GwDocument *document =
      task != NULL ? gw_document_parse_text (context, file->path, EMPTY_DOCUMENT, error) : NULL;
  GwNode *root;

  if (document == NULL)
    return NULL;

  root = gw_document_get_root (document);
  gw_node_set (root, "name", gw_pddl_get_defined_name (definition));
  gw_node_set_source_line (root, definition->line);
  if (problem != NULL)
    gw_pddl_task_narrow (task);
  gw_pddl_task_write (task, root);
  if (domain != file)
    gw_document_add_source (document, domain->path);
  return document;
}

static GwDocument *
convert_alone (GwContext *context, const GwPddlFile *file, GError **error)
{
  g_autoptr (GwPddlFile) domain = NULL;

  if (file->domain != NULL)
    return convert (context, file, file->problem != NULL ? file : NULL, error);

  domain = find_domain (context, file, error);
  return domain != NULL ? convert (context, domain, file, error) : NULL;
}

static GwDocument *
convert_pair (GwContext *context,
              const GwPddlFile *domain,
              const GwPddlFile *problem,
              GwProblems *problems,
              GError **error)
{
  const GwPddlForm *wanted;
  GwDocument *document;

  if (domain->domain == NULL || problem->problem == NULL)
    {
      gw_set_file_error (error, GW_ERROR_INVALID, problem->path, 0,
                         domain->domain == NULL
                             ? _ ("both files are problems; one must be a domain")
                             : _ ("both files are domains; one must be a problem"));
      return NULL;
    }

  wanted = find_domain_name (problem);
  document = convert (context, domain, problem, error);
  if (wanted != NULL && !g_str_equal (wanted->word, gw_pddl_get_defined_name (domain->domain)))
    {
      g_autofree char *message = g_strdup_printf (
          _ ("the problem is for the domain “%s”, but %s defines “%s”"), wanted->word,
          get_file_name (domain->path), gw_pddl_get_defined_name (domain->domain));

      gw_problems_add_copy (problems, &(GwProblem){ .severity = GW_SEVERITY_WARNING,
                                                    .path = problem->path,
                                                    .line = wanted->line,
                                                    .message = message });
    }
  return document;
}

GwDocument *
gw_pddl_load (GwContext *context,
              const char *path,
              const char *other_path,
              GwProblems *problems,
              GError **error)
{
  g_autoptr (GwPddlFile) file = load_file (context, path, error);
  g_autoptr (GwPddlFile) other = NULL;

  if (file == NULL)
    return NULL;
  if (other_path == NULL && file->problem == NULL)
    {
      gw_set_file_error (error, GW_ERROR_INVALID, file->path, 0,
                         _ ("this is a domain, which has no goal; name a problem after it"));
      return NULL;
    }
  if (other_path == NULL)
    return convert_alone (context, file, error);

  other = load_file (context, other_path, error);
  if (other == NULL)
    return NULL;
  if (other->domain != NULL && file->problem != NULL && file->domain == NULL)
    return convert_pair (context, other, file, problems, error);
  return convert_pair (context, file, other, problems, error);
}

static GwDocument *
import (GwContext *context, const char *path, const char *text, GError **error)
{
  g_autoptr (GwPddlFile) file = gw_pddl_file_parse (path, text, error);

  return file != NULL ? convert_alone (context, file, error) : NULL;
}

const GwImporterTable gw_pddl_importer = { GW_PDDL_SUFFIX, N_ ("PDDL Problem"), import };
