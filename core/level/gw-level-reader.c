/* Reads the attributes of levels and follows their references, noting what is wrong. */

#include "level/gw-level-private.h"

#include <glib/gi18n-lib.h>
#include <math.h>

#include "project/gw-project.h"

void
gw_level_reader_init (GwLevelReader *reader, GwProblems *problems, gboolean check_images)
{
  reader->problems = problems;
  reader->class_types = NULL;
  reader->check_images = check_images && problems != NULL;
  reader->template_tilesets =
      g_hash_table_new_full (NULL, NULL, NULL, (GDestroyNotify) gw_tileset_free);
}

void
gw_level_reader_clear (GwLevelReader *reader)
{
  g_clear_pointer (&reader->template_tilesets, g_hash_table_unref);
  g_clear_pointer (&reader->class_types, g_hash_table_unref);
}

double
gw_level_reader_get_number (GwLevelReader *reader,
                            const GwNode *node,
                            const char *name,
                            double fallback)
{
  const char *text = gw_node_get (node, name);
  double number;

  if (text == NULL)
    return fallback;
  if (gw_parse_number (text, &number) && fabs (number) <= GW_LEVEL_MAX_COORDINATE)
    return number;

  gw_problems_add (reader->problems, GW_SEVERITY_ERROR, node, name,
                   _ ("%s must be a number such as 1.5, within ±%.0f, not “%s”"), name,
                   GW_LEVEL_MAX_COORDINATE, text);
  return fallback;
}

gint64
gw_level_reader_get_integer (GwLevelReader *reader,
                             const GwNode *node,
                             const char *name,
                             gint64 min,
                             gint64 max,
                             gint64 fallback)
{
  const char *text = gw_node_get (node, name);
  double number;

  if (text == NULL)
    return fallback;
  if (gw_parse_number (text, &number) && number == floor (number) && number >= (double) min &&
      number <= (double) max)
    return (gint64) number;

  gw_problems_add (reader->problems, GW_SEVERITY_ERROR, node, name,
                   _ ("%s must be a whole number from %.0f to %.0f, not “%s”"), name, (double) min,
                   (double) max, text);
  return fallback;
}

gboolean
gw_level_reader_get_flag (GwLevelReader *reader,
                          const GwNode *node,
                          const char *name,
                          gboolean fallback)
{
  const char *text = gw_node_get (node, name);
  gboolean flag;

  if (text == NULL)
    return fallback;
  if (gw_parse_boolean (text, &flag))
    return flag;

  gw_problems_add (reader->problems, GW_SEVERITY_ERROR, node, name,
                   _ ("%s must be 0 or 1, not “%s”"), name, text);
  return fallback;
}

static void
report_file (GwLevelReader *reader,
             const GwNode *node,
             const char *attribute,
             const char *path,
             const GError *error)
{
  const char *reference = gw_node_get (node, attribute);
  const char *cause = error->message;

  /* The reference already names the file, unless the error has a line in it. */
  if (g_str_has_prefix (cause, path) && g_str_has_prefix (cause + strlen (path), ": "))
    cause += strlen (path) + strlen (": ");

  gw_problems_add (reader->problems, GW_SEVERITY_ERROR, node, attribute,
                   gw_node_is (node, "image")     ? _ ("cannot use the image “%s”: %s")
                   : gw_node_is (node, "tileset") ? _ ("cannot use the tileset “%s”: %s")
                                                  : _ ("cannot use the template “%s”: %s"),
                   reference, cause);
}

GwNode *
gw_level_reader_open (GwLevelReader *reader,
                      const GwNode *node,
                      const char *attribute,
                      const char *root_name)
{
  GwDocument *document = gw_node_get_document (node);
  g_autofree char *path = gw_document_resolve (document, gw_node_get (node, attribute));
  g_autoptr (GError) error = NULL;
  GwDocument *opened = gw_context_open (gw_document_get_context (document), path, &error);

  if (opened != NULL)
    {
      GwNode *root = gw_document_get_root (opened);

      if (gw_node_is (root, root_name))
        return root;
      g_set_error (&error, GW_ERROR, GW_ERROR_INVALID, _ ("it holds a <%s>, not a <%s>"),
                   gw_node_get_name (root), root_name);
    }

  report_file (reader, node, attribute, path, error);
  return NULL;
}

void
gw_level_reader_check_image (GwLevelReader *reader, const GwNode *image)
{
  const char *source = gw_node_get (image, "source");

  if (!reader->check_images || source == NULL || *source == '\0')
    return;

  GwDocument *document = gw_node_get_document (image);
  g_autofree char *path = gw_document_resolve (document, source);
  g_autoptr (GError) error = NULL;

  if (!gw_context_check_readable (gw_document_get_context (document), path, &error))
    report_file (reader, image, "source", path, error);
}
