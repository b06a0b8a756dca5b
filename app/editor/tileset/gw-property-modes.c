/* Painting a property on tiles: solid, cost, or any other. */

#include <glib/gi18n-lib.h>

#include "gw-sheet-marks.h"
#include "gw-sheet-mode.h"
#include "kit/gw-labels.h"

typedef struct
{
  GwTilesetForm form;
  gboolean clearing; /* the stroke started on a tile that was as the brush would make it */
  GwField *name;
  GwField *value;
} BrushForm;

enum
{
  SEE_THROUGH,
  COST,
  NAME,
  TYPE,
  VALUE,
};

static const GwChoice types[] = {
  { "string", N_ ("Text") },
  { "bool", N_ ("True or false") },
  { "int", N_ ("Whole number") },
  { "float", N_ ("Number") },
  { "color", N_ ("Colour") },
  { "file", N_ ("File") },
  { NULL },
};

static const GwFormField fields[] = {
  [SEE_THROUGH] = { { N_ ("See-through"),
                      N_ ("A solid tile that does not block sight, such as water"),
                      GW_ATTRIBUTE_BOOLEAN, .default_value = "false" },
                    gw_tileset_form_recall,
                    gw_tileset_form_keep },
  [COST] = { { N_ ("Cost"), N_ ("What a step here costs; plain ground is 1"), GW_ATTRIBUTE_NUMBER,
               .default_value = "2", .minimum = GW_COST_MIN, .maximum = GW_COST_MAX },
             gw_tileset_form_recall,
             gw_tileset_form_keep },
  [NAME] = { { N_ ("Property"), NULL, GW_ATTRIBUTE_TEXT },
             gw_tileset_form_recall,
             gw_tileset_form_keep },
  [TYPE] = { { N_ ("Type"), NULL, GW_ATTRIBUTE_CHOICE, .default_value = "string",
               .choices = types },
             gw_tileset_form_recall,
             gw_tileset_form_keep },
  [VALUE] = { { N_ ("Value"), NULL, GW_ATTRIBUTE_TEXT },
              gw_tileset_form_recall,
              gw_tileset_form_keep },
};

static const char *
get_setting (GwTilesetForm *form, int field)
{
  return gw_tileset_form_get_kept (form, &fields[field]);
}

static GwTilesetForm *
make_brush_form (GwTilesetModel *model, const char *title, const char *note)
{
  GwTilesetForm *form = gw_tileset_form_new (sizeof (BrushForm), model, title);

  gw_tileset_form_add (form, gw_hint_label_new (note));
  return form;
}

static GwTilesetForm *
make_solid_form (GwTilesetModel *model)
{
  GwTilesetForm *form = make_brush_form (model, _ ("Paint Solid Tiles"),
                                         _ ("Nobody can walk on a solid tile. One with a cross "
                                            "blocks sight too; one with a ring does not."));

  gw_tileset_form_add_fields (form, &fields[SEE_THROUGH], 1);
  return form;
}

static void
decorate_solid (GwTilesetForm *form, const GwSheetMark *mark)
{
  static const GdkRGBA red = { 1, 0.2f, 0.22f, 1 }, blue = { 0.4f, 0.7f, 1, 1 };
  gboolean is_see_through = gw_tile_has_flag (mark->tile.node, GW_PROPERTY_SEE_THROUGH);
  const GwBox *slot = &mark->slot;

  if (!gw_tile_has_flag (mark->tile.node, GW_PROPERTY_SOLID))
    return;

  /* A tint alone would pass for another kind of ground. */
  gw_mark_tint (mark, &(GdkRGBA){ .alpha = 0.35f });
  cairo_new_path (mark->cr);
  if (is_see_through)
    cairo_arc (mark->cr, slot->x + slot->width / 2, slot->y + slot->height / 2,
               MIN (slot->width, slot->height) / 4, 0, 2 * G_PI);
  else
    {
      cairo_move_to (mark->cr, slot->x + slot->width / 4, slot->y + slot->height / 4);
      cairo_rel_line_to (mark->cr, slot->width / 2, slot->height / 2);
      cairo_rel_move_to (mark->cr, 0, -slot->height / 2);
      cairo_rel_line_to (mark->cr, -slot->width / 2, slot->height / 2);
    }
  gdk_cairo_set_source_rgba (mark->cr, is_see_through ? &blue : &red);
  cairo_set_line_width (mark->cr, CLAMP (slot->width / 12, 1, 5));
  cairo_set_line_cap (mark->cr, CAIRO_LINE_CAP_ROUND);
  cairo_stroke (mark->cr);
}

static void
paint_solid (GwTilesetForm *form, const GwSheetStroke *stroke)
{
  BrushForm *self = (BrushForm *) form;
  GwTileset *tileset = gw_tileset_form_get_tileset (form);
  gboolean see_through = g_str_equal (get_setting (form, SEE_THROUGH), "true");
  GwTile tile;

  gw_tileset_find_tile (tileset, stroke->spot.id, &tile);
  if (stroke->phase == GW_STROKE_BEGIN)
    self->clearing =
        stroke->erases || (gw_tile_has_flag (tile.node, GW_PROPERTY_SOLID) &&
                           gw_tile_has_flag (tile.node, GW_PROPERTY_SEE_THROUGH) == see_through);
  if (!gw_stroke_touches_tile (stroke))
    return;

  gw_tileset_set_tile_property (tileset, tile.id, GW_PROPERTY_SOLID, "bool",
                                self->clearing ? NULL : "true");
  gw_tileset_set_tile_property (tileset, tile.id, GW_PROPERTY_SEE_THROUGH, "bool",
                                self->clearing || !see_through ? NULL : "true");
}

const GwSheetMode gw_solid_mode = {
  .id = "solid",
  .label = N_ ("Solid"),
  .hint = N_ ("Drag to make tiles solid; right-drag, or start on a solid tile, to free them"),
  .step = N_ ("Paint Solid Tiles"),
  .key = GDK_KEY_w,
  .make_form = make_solid_form,
  .decorate = decorate_solid,
  .paint = paint_solid,
};

static GwTilesetForm *
make_cost_form (GwTilesetModel *model)
{
  GwTilesetForm *form =
      make_brush_form (model, _ ("Paint Costs"),
                       _ ("Agents prefer cheap tiles. Where tiles lie on each other, the topmost "
                          "that has a cost counts."));

  gw_tileset_form_add_fields (form, &fields[COST], 1);
  return form;
}

static void
decorate_cost (GwTilesetForm *form, const GwSheetMark *mark)
{
  static const GdkRGBA dear = { 0.96f, 0.76f, 0.07f, 0.4f }, cheap = { 0.2f, 0.5f, 0.9f, 0.4f };
  const char *text = gw_property_get_value (gw_properties_find (mark->tile.node, GW_PROPERTY_COST));
  double cost = 1;

  if (text != NULL && gw_parse_number (text, &cost) && cost != 1)
    gw_mark_tint (mark, cost > 1 ? &dear : &cheap);
  if (text != NULL)
    gw_mark_text (mark, text);
  gw_mark_solid (mark);
}

static void
paint_cost (GwTilesetForm *form, const GwSheetStroke *stroke)
{
  if (gw_stroke_touches_tile (stroke))
    gw_tileset_set_tile_property (gw_tileset_form_get_tileset (form), stroke->spot.id,
                                  GW_PROPERTY_COST, "float",
                                  stroke->erases ? NULL : get_setting (form, COST));
}

const GwSheetMode gw_cost_mode = {
  .id = "cost",
  .label = N_ ("Cost"),
  .hint = N_ ("Drag to paint the cost; right-drag takes it away"),
  .step = N_ ("Paint Costs"),
  .key = GDK_KEY_c,
  .make_form = make_cost_form,
  .decorate = decorate_cost,
  .paint = paint_cost,
};

/* Offers each different name, or each value of the chosen property, that the tiles have. */
static void
suggest (GwField *field, gpointer data)
{
  BrushForm *self = data;
  g_autoptr (GHashTable) seen = g_hash_table_new (g_str_hash, g_str_equal);

  GW_FOR_EACH_CHILD (tile, gw_tileset_form_get_tileset (data)->node, "tile")
    GW_FOR_EACH_CHILD (property, gw_node_get_child (tile, "properties"), "property")
      {
        const char *name = gw_node_get (property, "name");
        const char *text = field == self->name ? name : gw_property_get_value (property);

        if (name != NULL && (field == self->name || !g_strcmp0 (name, get_setting (data, NAME))) &&
            g_hash_table_add (seen, (gpointer) text))
          gw_field_suggest (field, text, NULL);
      }
}

/* A name that tiles already have brings its type. */
static void
on_name_changed (GwTilesetForm *form, const char *name)
{
  GW_FOR_EACH_CHILD (tile, gw_tileset_form_get_tileset (form)->node, "tile")
    if (gw_properties_find (tile, name) != NULL)
      {
        gw_tileset_form_keep (form, &fields[TYPE].spec,
                              gw_node_get (gw_properties_find (tile, name), "type"));
        break;
      }
  gw_tileset_model_notify (form->model);
}

static GwTilesetForm *
make_property_form (GwTilesetModel *model)
{
  GwTilesetForm *form = make_brush_form (
      model, _ ("Paint a Property"), _ ("Each tile shows its value of the property named here."));
  BrushForm *self = (BrushForm *) form;

  self->name = gw_tileset_form_add_fields (form, &fields[NAME], 1);
  self->value = gw_tileset_form_add_fields (form, &fields[TYPE], 2);
  gw_field_set_suggest_func (self->name, suggest, self);
  gw_field_set_suggest_func (self->value, suggest, self);
  g_signal_connect_swapped (self->name, "changed", G_CALLBACK (on_name_changed), self);
  return form;
}

static void
decorate_property (GwTilesetForm *form, const GwSheetMark *mark)
{
  const char *name = get_setting (form, NAME);
  const GwNode *property = name != NULL ? gw_properties_find (mark->tile.node, name) : NULL;

  if (property == NULL)
    return;
  gw_mark_tint (mark, &(GdkRGBA){ 0.57f, 0.25f, 0.67f, 0.35f });
  gw_mark_text (mark, gw_property_get_value (property));
}

/* The value as Tiled spells its type, or NULL if it is none of that type. */
static char *
spell_value (const char *type, const char *typed)
{
  g_autofree char *text = g_strstrip (g_strdup (typed));
  char buffer[G_ASCII_DTOSTR_BUF_SIZE];
  gboolean flag = TRUE;
  double number = 0;
  guint32 colour;

  if (g_str_equal (type, "bool"))
    return *text == '\0' || gw_parse_boolean (text, &flag) ? g_strdup (flag ? "true" : "false")
                                                           : NULL;
  if (g_str_equal (type, "color"))
    return gw_parse_colour (text, &colour) ? g_strdup_printf ("#%08x", colour) : NULL;
  if (g_str_equal (type, "float"))
    return gw_parse_number (text, &number) ? g_strdup (gw_format_number (buffer, number)) : NULL;
  if (g_str_equal (type, "int"))
    return g_ascii_string_to_signed (text, 10, G_MININT, G_MAXINT, NULL, NULL)
               ? g_steal_pointer (&text)
               : NULL;
  return g_strdup (typed);
}

static void
paint_property (GwTilesetForm *form, const GwSheetStroke *stroke)
{
  GwWorkspace *workspace = gw_tileset_model_get_workspace (form->model);
  const char *name = get_setting (form, NAME), *type = get_setting (form, TYPE);
  const char *typed = get_setting (form, VALUE) != NULL ? get_setting (form, VALUE) : "";
  g_autofree char *value = stroke->erases ? NULL : spell_value (type, typed);

  if (name != NULL && (value != NULL || stroke->erases))
    {
      if (gw_stroke_touches_tile (stroke))
        gw_tileset_set_tile_property (gw_tileset_form_get_tileset (form), stroke->spot.id, name,
                                      g_str_equal (type, "string") ? NULL : type, value);
    }
  else if (stroke->phase == GW_STROKE_BEGIN && name == NULL)
    gw_workspace_tell (workspace, _ ("Name the property to paint first"));
  else if (stroke->phase == GW_STROKE_BEGIN)
    gw_workspace_tell (workspace, _ ("“%s” is not a value of the chosen type"), typed);
}

const GwSheetMode gw_property_mode = {
  .id = "property",
  .label = N_ ("Property"),
  .hint = N_ ("Drag to paint the property; right-drag takes it away"),
  .step = N_ ("Paint a Property"),
  .key = GDK_KEY_p,
  .make_form = make_property_form,
  .decorate = decorate_property,
  .paint = paint_property,
};
