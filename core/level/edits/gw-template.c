/* Making templates of objects, and plain objects of their instances. */

#include "level/edits/gw-template.h"

#include <glib/gi18n-lib.h>

#include "base/gw-files.h"
#include "level/edits/gw-object-edit.h"
#include "project/gw-project.h"

/* What an instance takes from its template, unless it has its own. */
static const char *const inherited[] = { "name",  "type",   "class",    "gid",
                                         "width", "height", "rotation", "visible" };

GwNode *
gw_object_find_shape (const GwNode *object)
{
  static const char *const names[] = { "ellipse",  "capsule", "point", "polygon",
                                       "polyline", "text",    NULL };

  GW_FOR_EACH_CHILD (child, object, NULL)
    if (g_strv_contains (names, gw_node_get_name (child)))
      return child;
  return NULL;
}

/* Tiled sorts properties by name. */
static void
inherit_property (GwNode *object, const GwNode *property)
{
  const char *name = gw_node_get (property, "name");
  GwNode *properties = gw_node_get_child (object, "properties");
  GwNode *before = NULL;

  GW_FOR_EACH_CHILD (own, properties, "property")
    {
      int order = g_strcmp0 (gw_node_get (own, "name"), name);

      if (order == 0)
        return;
      if (order > 0 && before == NULL)
        before = own;
    }
  if (properties == NULL)
    properties = gw_node_add (object, "properties", gw_node_get_child (object, NULL));
  gw_node_add_rebased_copy (properties, property, before);
}

/* All but the tile, whose gid depends on the file. */
static void
inherit (GwNode *node, const GwNode *model)
{
  for (guint i = 0; i < G_N_ELEMENTS (inherited); i++)
    if (gw_node_get (node, inherited[i]) == NULL && !g_str_equal (inherited[i], "gid"))
      gw_object_set (node, inherited[i], gw_node_get (model, inherited[i]));
  GW_FOR_EACH_CHILD (property, gw_node_get_child (model, "properties"), "property")
    inherit_property (node, property);
  if (gw_object_find_shape (node) == NULL && gw_object_find_shape (model) != NULL)
    gw_node_add_copy (node, gw_object_find_shape (model), NULL);
  gw_node_set (node, "template", NULL);
}

void
gw_object_detach (const GwObject *object)
{
  if (object->template_node == NULL)
    return;

  inherit (object->node, object->template_node);
  if (object->shape == GW_OBJECT_TILE)
    gw_object_set_flips (object, object->flips);
}

/* An id means something only in its map, so references stay with the instance. */
static void
drop_properties (GwNode *object, gboolean with_references)
{
  GwNode *properties = gw_node_get_child (object, "properties");
  GwNode *next;

  for (GwNode *property = gw_node_get_child (properties, NULL); property != NULL; property = next)
    {
      g_autoptr (GPtrArray) references = g_ptr_array_new ();

      next = gw_node_get_next (property, NULL);
      gw_list_references (property, references);
      if ((references->len > 0) == with_references)
        gw_node_remove (property);
    }
  if (properties != NULL && gw_node_get_child (properties, NULL) == NULL)
    gw_node_remove (properties);
}

static void
fill_template (GwNode *root, const GwObject *object)
{
  GwNode *model = gw_node_add_rebased_copy (root, object->node, NULL);

  drop_properties (model, TRUE);
  gw_node_set (model, "id", NULL);
  gw_node_set (model, "x", NULL);
  gw_node_set (model, "y", NULL);
  inherit (model, object->template_node);
  if (object->shape != GW_OBJECT_TILE)
    return;

  const char *path = gw_document_get_path (gw_node_get_document (object->tile.tileset->node));
  g_autofree char *reference = gw_document_refer_to (gw_node_get_document (root), path);
  GwNode *entry = gw_node_add (root, "tileset", model);

  gw_node_set (entry, "firstgid", "1");
  gw_node_set (entry, "source", reference);
  gw_object_set_number (model, "gid", (object->tile.id + 1) | object->flips);
}

gboolean
gw_draft_publish (GwDocument *draft, GError **error)
{
  g_autoptr (GBytes) bytes = gw_document_write (draft);
  GwContext *context = gw_document_get_context (draft);
  const char *path = gw_document_get_path (draft);

  if (gw_context_find_document (context, path) != NULL || g_file_test (path, G_FILE_TEST_EXISTS))
    return gw_set_file_error (error, GW_ERROR_IO, path, 0,
                              _ ("there is already a file with this name"));
  return gw_file_write (path, bytes, error) && gw_context_open (context, path, error) != NULL;
}

static gboolean
replace_template (GwDocument *document, const GwDocument *draft, GError **error)
{
  GwNode *root = gw_document_get_root (document);

  if (!gw_node_is (root, "template"))
    return gw_node_set_error (root, error, GW_ERROR_INVALID, _ ("this is not a template"));

  while (gw_node_get_child (root, NULL) != NULL)
    gw_node_remove (gw_node_get_child (root, NULL));
  GW_FOR_EACH_CHILD (child, gw_document_get_root (draft), NULL)
    gw_node_add_copy (root, child, NULL);
  return TRUE;
}

void
gw_object_make_instance (GwNode *node, const char *path)
{
  g_autofree char *reference = gw_document_refer_to (gw_node_get_document (node), path);

  for (guint i = 0; i < G_N_ELEMENTS (inherited); i++)
    gw_node_set (node, inherited[i], NULL);
  drop_properties (node, FALSE);
  if (gw_object_find_shape (node) != NULL)
    gw_node_remove (gw_object_find_shape (node));
  gw_object_set (node, "template", reference);
}

static gboolean
check_model (const GwObject *object, GError **error)
{
  const GwTileset *tileset = object->tile.tileset;

  if (object->template_node == NULL && gw_node_get (object->node, "template") != NULL)
    return gw_node_set_error (object->node, error, GW_ERROR_INVALID,
                              _ ("the object’s own template is missing"));
  if (object->shape == GW_OBJECT_TILE && (tileset == NULL || tileset->node == tileset->entry))
    return gw_node_set_error (
        object->node, error, GW_ERROR_INVALID,
        _ ("a template’s tile must come from a tileset in a file of its own"));
  return TRUE;
}

GwDocument *
gw_template_draft (const GwObject *object, const char *path, GError **error)
{
  GwContext *context = gw_document_get_context (gw_node_get_document (object->node));

  if (!check_model (object, error))
    return NULL;

  GwDocument *draft = gw_document_parse_text (context, path, GW_EMPTY_TEMPLATE, NULL);

  fill_template (gw_document_get_root (draft), object);
  return draft;
}

gboolean
gw_object_save_as_template (const GwObject *object, const char *path, GError **error)
{
  GwContext *context = gw_document_get_context (gw_node_get_document (object->node));
  g_autoptr (GwDocument) draft = gw_template_draft (object, path, error);

  if (draft == NULL)
    return FALSE;
  if (gw_context_check_readable (context, path, NULL))
    {
      GwDocument *document = gw_context_open (context, path, error);

      if (document == NULL || !replace_template (document, draft, error))
        return FALSE;
    }
  else if (!gw_draft_publish (draft, error))
    return FALSE;

  gw_object_make_instance (object->node, path);
  return TRUE;
}
