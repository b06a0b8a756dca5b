/* The rows of the selected objects: their names, their text and where they stand. */

#include <glib/gi18n-lib.h>

#include "gw-level-form.h"
#include "level/edits/gw-object-edit.h"
#include "level/gw-agent-types.h"
#include "level/gw-level-link.h"
#include "world/gw-looks.h"

#define FAR GW_LEVEL_MAX_COORDINATE
#define MAX_ROTATION 3600
#define MAX_FONT_SIZE 1000

static const GwObject *
get_object (const GwLevelForm *form, guint index)
{
  return form->objects->pdata[index];
}

static const char *
get_own (GwLevelForm *form, const GwFormRow *row, guint index)
{
  return gw_node_get (form->nodes->pdata[index], row->name);
}

static const char *
get_attribute (GwLevelForm *form, const GwFormRow *row, guint index)
{
  const char *own = get_own (form, row, index);

  return own != NULL ? own : gw_node_get (get_object (form, index)->template_node, row->name);
}

/* An instance stores only what differs from its template. */
static void
set_attribute (GwLevelForm *form, const GwFormRow *row, guint index, const char *value)
{
  const GwObject *object = get_object (form, index);
  const char *inherited = gw_node_get (object->template_node, row->name);

  gw_object_set (object->node, row->name,
                 gw_level_form_spell (form, row, value,
                                      inherited != NULL ? inherited : row->spec.default_value));
}

/* Tiled 1.9 alone wrote "class" for "type". */
static const char *
get_name_attribute (GwLevelForm *form, const GwFormRow *row, guint index)
{
  gboolean has_class = gw_node_get (form->nodes->pdata[index], "class") != NULL;

  return row->class_use != NULL && has_class ? "class" : row->name;
}

static const char *
get_name (GwLevelForm *form, const GwFormRow *row, guint index)
{
  return gw_node_get (form->nodes->pdata[index], get_name_attribute (form, row, index));
}

static void
set_name (GwLevelForm *form, const GwFormRow *row, guint index, const char *value)
{
  gw_object_set (form->nodes->pdata[index], get_name_attribute (form, row, index), value);
}

static void
set_position (GwLevelForm *form, const GwFormRow *row, guint index, const char *value)
{
  gw_object_set (form->nodes->pdata[index], row->name, value != NULL ? value : "0");
}

static const char *
get_size (GwLevelForm *form, const GwFormRow *row, guint index)
{
  const GwObject *object = get_object (form, index);

  return gw_level_form_keep_number (form, g_str_equal (row->name, "width") ? object->width
                                                                           : object->height);
}

/* Tiled takes an instance's size only if it has both numbers. */
static void
set_size (GwLevelForm *form, const GwFormRow *row, guint index, const char *value)
{
  const GwObject *object = get_object (form, index);
  gboolean is_width = g_str_equal (row->name, "width");
  const char *other = is_width ? "height" : "width";

  if (object->template_node == NULL)
    gw_object_set (object->node, row->name, gw_level_form_spell (form, row, value, "0"));
  else
    {
      gw_object_set (object->node, row->name, value);
      if (value == NULL)
        gw_object_set (object->node, other, NULL);
      else if (gw_node_get (object->node, other) == NULL)
        gw_object_set_number (object->node, other, is_width ? object->height : object->width);
    }
}

static guint32
get_flip_bit (const GwFormRow *row)
{
  return g_str_equal (row->name, "horizontal") ? GW_GID_FLIP_HORIZONTAL : GW_GID_FLIP_VERTICAL;
}

static const char *
get_flip (GwLevelForm *form, const GwFormRow *row, guint index)
{
  return (get_object (form, index)->flips & get_flip_bit (row)) != 0 ? "1" : "0";
}

static void
set_flip (GwLevelForm *form, const GwFormRow *row, guint index, const char *value)
{
  const GwObject *object = get_object (form, index);
  guint32 others = object->flips & ~get_flip_bit (row);

  gw_object_set_flips (object,
                       g_strcmp0 (value, "true") == 0 ? others | get_flip_bit (row) : others);
}

static const char *
get_text (GwLevelForm *form, const GwFormRow *row, guint index)
{
  const GwObject *object = get_object (form, index);
  const GwNode *text = gw_node_get_child (object->node, "text");

  return gw_node_get (text != NULL ? text : gw_node_get_child (object->template_node, "text"),
                      row->name);
}

/* An instance overrides the whole of its template's text. */
static void
set_text (GwLevelForm *form, const GwFormRow *row, guint index, const char *value)
{
  static const char *const order[] = { "fontfamily", "pixelsize", "wrap",      "color",
                                       "bold",       "italic",    "underline", "strikeout",
                                       "kerning",    "halign",    "valign",    NULL };
  const GwObject *object = get_object (form, index);
  GwNode *text = gw_node_get_child (object->node, "text");

  if (text == NULL)
    text = gw_node_add_copy (object->node, gw_node_get_child (object->template_node, "text"), NULL);
  if (row->name == NULL)
    gw_node_set (text, NULL, value);
  else
    gw_node_set_in_order (text, row->name,
                          gw_level_form_spell (form, row, value, row->spec.default_value), order);
}

static const char *
get_type_name (GwLevelForm *form, const GwFormRow *row, guint index)
{
  const GwObject *object = get_object (form, index);

  /* A template that is missing has only this to show. */
  if (gw_object_get_type (object) == NULL)
    return get_own (form, row, index);

  const char *path = gw_document_get_path (gw_node_get_document (gw_object_get_type (object)));

  return gw_level_form_keep (form, g_filename_display_basename (path));
}

static const GwFormStore type_store = { get_type_name };
static const GwFormStore attribute_store = { get_attribute, set_attribute };
static const GwFormStore name_store = { get_name, set_name };
static const GwFormStore position_store = { get_own, set_position };
static const GwFormStore size_store = { get_size, set_size };
static const GwFormStore flip_store = { get_flip, set_flip };
static const GwFormStore text_store = { get_text, set_text };

static const GwFormRow type_rows[] = {
  { { N_ ("Type"), N_ ("A type holds what many objects share"), GW_ROW_FIXED }, GW_TYPE_ROW_NAME },
  { { NULL } },
};

static const GwFormRow class_type_rows[] = {
  { { N_ ("Class Type"), N_ ("Every object of its class has this type"), GW_ROW_FIXED },
    GW_TYPE_ROW_NAME },
  { { NULL } },
};

static const GwFormRow position_rows[] = {
  { { N_ ("Position X"), N_ ("Pixels"), GW_ROW_NUMBER, "0", -FAR, FAR }, "x" },
  { { N_ ("Position Y"), N_ ("Pixels"), GW_ROW_NUMBER, "0", -FAR, FAR, .short_label = N_ ("Y") },
    "y" },
  { { NULL } },
};

static const GwFormRow size_rows[] = {
  { { N_ ("Width"), N_ ("Pixels"), GW_ROW_NUMBER, "0", 0, FAR }, "width" },
  { { N_ ("Height"), N_ ("Pixels"), GW_ROW_NUMBER, "0", 0, FAR, .short_label = N_ ("Height") },
    "height" },
  { { NULL } },
};

static const GwFormRow rotation_rows[] = {
  { { N_ ("Rotation"), N_ ("Degrees clockwise"), GW_ROW_NUMBER, "0", -MAX_ROTATION, MAX_ROTATION },
    "rotation" },
  { { N_ ("Visible"), NULL, GW_ROW_BOOLEAN, "1", .short_label = N_ ("Visible") }, "visible" },
  { { NULL } },
};

static const GwFormRow flip_rows[] = {
  { { N_ ("Flip X"), N_ ("Swaps left and right"), GW_ROW_BOOLEAN }, "horizontal" },
  { { N_ ("Flip Y"), N_ ("Swaps top and bottom"), GW_ROW_BOOLEAN, .short_label = N_ ("Y") },
    "vertical" },
  { { NULL } },
};

static const GwChoice across[] = {
  { "left", N_ ("Left") },
  { "center", N_ ("Centre") },
  { "right", N_ ("Right") },
  { "justify", N_ ("Justify") },
  { NULL },
};
static const GwChoice down[] = {
  { "top", N_ ("Top") },
  { "center", N_ ("Middle") },
  { "bottom", N_ ("Bottom") },
  { NULL },
};

static const GwFormRow text_rows[] = {
  { { N_ ("Text"), N_ ("Shift+Enter starts a new line"), GW_ROW_TEXT } },
  { { N_ ("Font"), NULL, GW_ROW_LINE, "sans-serif" }, "fontfamily" },
  { { N_ ("Font Size"), N_ ("Pixels"), GW_ROW_INTEGER, "16", 1, MAX_FONT_SIZE }, "pixelsize" },
  { { N_ ("Wrap"), N_ ("Breaks lines to fit its width"), GW_ROW_BOOLEAN, "0",
      .short_label = N_ ("Wrap") },
    "wrap" },
  { { N_ ("Colour"), NULL, GW_ROW_COLOUR, "#000000" }, "color" },
  { { N_ ("Bold"), NULL, GW_ROW_BOOLEAN, "0" }, "bold" },
  { { N_ ("Italic"), NULL, GW_ROW_BOOLEAN, "0", .short_label = N_ ("Italic") }, "italic" },
  { { N_ ("Underline"), NULL, GW_ROW_BOOLEAN, "0" }, "underline" },
  { { N_ ("Strike"), NULL, GW_ROW_BOOLEAN, "0", .short_label = N_ ("Strike") }, "strikeout" },
  { { N_ ("Align"), NULL, GW_ROW_CHOICE, "left", .choices = across }, "halign" },
  { { N_ ("Vertical Align"), NULL, GW_ROW_CHOICE, "top", .choices = down }, "valign" },
  { { NULL } },
};

/* What a lone object inherits shows dimmed in the empty field. */
static void
add_names (GwLevelForm *form)
{
  const GwObject *object = get_object (form, 0);
  const GwNode *sources[] = { object->template_node, object->tile.node };
  GwFormRow rows[] = {
    { { N_ ("Name"), .kind = GW_ROW_LINE }, "name" },
    { { N_ ("Class"), .kind = GW_ROW_LINE }, "type", .class_use = "object" },
    { { NULL } },
  };

  for (gsize i = 0; form->objects->len == 1 && i < 2 * G_N_ELEMENTS (sources); i++)
    if (rows[1].spec.default_value == NULL)
      rows[1].spec.default_value = gw_node_get (sources[i / 2], i % 2 == 0 ? "type" : "class");
  if (form->objects->len == 1)
    rows[0].spec.default_value = gw_node_get (object->template_node, "name");
  gw_level_form_add_all (form, rows, &name_store);
}

/* `shapes` has a bit for each shape among the objects. */
static void
add_placement (GwLevelForm *form, guint shapes)
{
  guint sizeless = 1U << GW_OBJECT_POINT | 1U << GW_OBJECT_POLYGON | 1U << GW_OBJECT_POLYLINE;

  gw_level_form_begin_group (form, N_ ("Placement"),
                             form->is_type && gw_object_has_body (get_object (form, 0)));
  if (!form->is_type)
    gw_level_form_add_all (form, position_rows, &position_store);
  if ((shapes & sizeless) == 0)
    gw_level_form_add_all (form, size_rows, &size_store);
  gw_level_form_add_all (form, rotation_rows, &attribute_store);
  if (shapes == 1U << GW_OBJECT_TILE)
    gw_level_form_add_all (form, flip_rows, &flip_store);
}

static char *
make_title (const GwLevelForm *form, gboolean agents)
{
  guint count = form->objects->len;

  if (form->is_type)
    return g_strdup (agents ? _ ("Agent Type") : _ ("Template"));
  if (count == 1 && gw_object_is_link (get_object (form, 0)))
    return g_strdup_printf (_ ("Link %u"), get_object (form, 0)->id);
  if (count == 1)
    return g_strdup_printf (agents ? _ ("Agent %u") : _ ("Object %u"), get_object (form, 0)->id);
  return g_strdup_printf (agents ? g_dngettext (GETTEXT_PACKAGE, "%u Agent", "%u Agents", count)
                                 : g_dngettext (GETTEXT_PACKAGE, "%u Object", "%u Objects", count),
                          count);
}

static gboolean
wants_type_row (const GwLevelForm *form)
{
  for (guint i = 0; i < form->objects->len; i++)
    {
      const GwObject *object = get_object (form, i);

      if (gw_node_get (object->node, "template") != NULL || *object->class_name != '\0' ||
          (form->objects->len == 1 && gw_object_has_body (object)))
        return TRUE;
    }
  return FALSE;
}

static gboolean
have_types_by_class (const GwLevelForm *form)
{
  for (guint i = 0; i < form->objects->len; i++)
    if (get_object (form, i)->class_type == NULL ||
        gw_node_get (get_object (form, i)->node, "template") != NULL)
      return FALSE;
  return TRUE;
}

void
gw_level_form_add_type (GwLevelForm *form)
{
  if (!form->is_type && wants_type_row (form))
    gw_level_form_add_all (form, have_types_by_class (form) ? class_type_rows : type_rows,
                           &type_store);
}

static gboolean
has_any_agent (const GwLevelForm *form)
{
  for (guint i = 0; i < form->objects->len; i++)
    if (gw_object_has_body (get_object (form, i)))
      return TRUE;
  return FALSE;
}

/* The type's page shows them as pictures. Those of a placed object's own have no other place. */
static void
hide_sprites (GwLevelForm *form)
{
  const GwObject *object = get_object (form, 0);
  g_autoptr (GArray) sprites = gw_object_list_sprites (object);

  for (guint i = 0; i < sprites->len; i++)
    {
      const GwNode *property = g_array_index (sprites, GwSpriteEntry, i).property;

      if (form->is_type || !gw_node_is_within (property, object->node))
        g_ptr_array_add (form->hidden, (gpointer) gw_node_get (property, "name"));
    }
}

void
gw_level_form_fill_objects (GwLevelForm *form, GPtrArray *objects)
{
  guint shapes = 0;

  form->objects = objects;
  for (guint i = 0; i < objects->len; i++)
    {
      const GwObject *object = objects->pdata[i];

      g_ptr_array_add (form->nodes, object->node);
      shapes |= 1U << object->shape;
    }

  add_names (form);
  hide_sprites (form);

  gboolean links = gw_level_form_add_link (form);
  gboolean agents = !links && gw_level_form_add_agent (form);

  if (links)
    gw_level_form_add_type (form);
  form->title = gw_level_form_keep (form, make_title (form, agents));
  if (objects->len == 1 && !form->is_type && *get_object (form, 0)->name != '\0')
    form->title = gw_level_form_keep (
        form, g_strdup_printf ("%s · %s", get_object (form, 0)->name, form->title));
  if (!agents && form->is_type)
    form->note = _ ("Give it a behaviour to make agents of the objects that use it.");
  else if (shapes == 1U << GW_OBJECT_TILE && !has_any_agent (form))
    form->note = objects->len == 1 ? _ ("Give it a behaviour to make it an agent.")
                                   : _ ("Give them a behaviour to make them agents.");

  if (shapes == 1U << GW_OBJECT_TEXT)
    {
      gw_level_form_begin_group (form, N_ ("Text"), FALSE);
      gw_level_form_add_all (form, text_rows, &text_store);
    }
  if (!form->is_type)
    gw_level_form_add_route (form);
  add_placement (form, shapes);
}
