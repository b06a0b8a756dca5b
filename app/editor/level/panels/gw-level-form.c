#include "gw-level-form.h"

#include <glib/gi18n-lib.h>

#include "level/gw-level-edit.h"

static const GwFormRow tile_rows[] = {
  { { N_ ("Solid"), N_ ("Nobody can walk here"), GW_ATTRIBUTE_BOOLEAN, .name = GW_PROPERTY_SOLID,
      .default_value = "false" },
    TRUE,
    .property_type = "bool" },
  { { N_ ("See-through"), N_ ("Solid, but no barrier to sight, like water"), GW_ATTRIBUTE_BOOLEAN,
      .name = GW_PROPERTY_SEE_THROUGH, .default_value = "false" },
    TRUE,
    .property_type = "bool" },
  { { N_ ("Cost"), N_ ("How much a path avoids this tile; plain ground is 1"), GW_ATTRIBUTE_NUMBER,
      .name = GW_PROPERTY_COST, .default_value = "1", .minimum = GW_COST_MIN,
      .maximum = GW_COST_MAX },
    TRUE,
    .property_type = "float" },
};

gpointer
gw_level_form_keep (GwLevelForm *form, gpointer memory)
{
  g_ptr_array_add (form->memory, memory);
  return memory;
}

static void
list_tiles (GwLevelForm *form, const GwLevel *level, const GwStamp *stamp)
{
  g_autoptr (GHashTable) seen = g_hash_table_new (NULL, NULL);

  for (int i = 0; i < stamp->width * stamp->height; i++)
    {
      guint32 gid = stamp->gids[i] & GW_GID_MASK;
      GwTile tile;

      if (g_hash_table_add (seen, GUINT_TO_POINTER (gid)) &&
          gw_level_find_tile (level, gid, &tile) && tile.tileset->node != NULL)
        g_array_append_val (form->gids, gid);
    }
}

/* The value that all the tiles have; NULL, setting the note, where they differ. */
static const char *
get_shared_value (GwLevelForm *form, const GwLevel *level, const char *name)
{
  const char *shared = NULL;

  for (guint i = 0; i < form->gids->len; i++)
    {
      GwTile tile;

      gw_level_find_tile (level, g_array_index (form->gids, guint32, i), &tile);
      const char *value = gw_property_get_value (gw_properties_find (tile.node, name));
      if (i > 0 && g_strcmp0 (value, shared) != 0)
        {
          form->note = _ ("These tiles differ. A change applies to them all.");
          return NULL;
        }
      shared = value;
    }
  return shared;
}

static void
add_tiles (GwLevelForm *form, const GwLevel *level)
{
  guint n_tiles = form->gids->len;
  GwTile first;

  gw_level_find_tile (level, g_array_index (form->gids, guint32, 0), &first);
  form->title = gw_level_form_keep (
      form, n_tiles == 1
                ? g_strdup_printf (_ ("Tile %u"), first.id)
                : g_strdup_printf (g_dngettext (GETTEXT_PACKAGE, "%u Tile", "%u Tiles", n_tiles),
                                   n_tiles));
  form->note = NULL;

  for (gsize i = 0; i < G_N_ELEMENTS (tile_rows); i++)
    {
      GwFormRow row = tile_rows[i];

      row.value = get_shared_value (form, level, row.spec.name);
      g_array_append_val (form->rows, row);
    }
}

GwLevelForm *
gw_level_form_new (GwLevelSession *session)
{
  const GwLevel *level = gw_level_session_get_level (session);
  const GwObject *object = gw_level_session_get_object (session);
  const GwStamp *stamp = gw_level_session_get_stamp (session);
  GwLevelForm *form = g_new0 (GwLevelForm, 1);

  form->title = _ ("Inspector");
  form->rows = g_array_new (FALSE, FALSE, sizeof (GwFormRow));
  form->gids = g_array_new (FALSE, FALSE, sizeof (guint32));
  form->memory = g_ptr_array_new_with_free_func (g_free);
  if (level == NULL)
    return form;

  if (object == NULL && stamp != NULL)
    list_tiles (form, level, stamp);

  if (object != NULL)
    gw_level_form_add_object (form, level, object);
  else if (form->gids->len > 0)
    add_tiles (form, level);
  else
    form->note = _ (
        "Choose a tile to paint with it or to make it solid. Click an agent to see how it thinks.");
  return form;
}

void
gw_level_form_free (GwLevelForm *form)
{
  g_array_unref (form->rows);
  g_array_unref (form->gids);
  g_ptr_array_unref (form->memory);
  g_free (form);
}

static gboolean
is_same_choices (const GwChoice *a, const GwChoice *b)
{
  if (a == NULL || b == NULL)
    return a == b;

  for (; a->value != NULL && b->value != NULL; a++, b++)
    if (!g_str_equal (a->value, b->value) || g_strcmp0 (a->label, b->label) != 0)
      return FALSE;
  return a->value == b->value;
}

static gboolean
is_same_field (const GwFormRow *a, const GwFormRow *b)
{
  return g_str_equal (a->spec.label, b->spec.label) && a->spec.type == b->spec.type &&
         g_strcmp0 (a->spec.default_value, b->spec.default_value) == 0 &&
         g_strcmp0 (a->heading, b->heading) == 0 &&
         is_same_choices (a->spec.choices, b->spec.choices);
}

gboolean
gw_level_form_has_same_fields (const GwLevelForm *a, const GwLevelForm *b)
{
  if (a->object != b->object || a->rows->len != b->rows->len)
    return FALSE;

  for (guint i = 0; i < a->rows->len; i++)
    if (!is_same_field (&g_array_index (a->rows, GwFormRow, i),
                        &g_array_index (b->rows, GwFormRow, i)))
      return FALSE;
  return TRUE;
}

/* A cost of 1 is kept, since it overrides that of a tile below; an unticked box needs nothing. */
static void
set_on_tiles (const GwLevelForm *form,
              const GwLevel *level,
              const GwFormRow *row,
              const char *value)
{
  if (row->spec.type == GW_ATTRIBUTE_BOOLEAN && g_strcmp0 (value, "false") == 0)
    value = NULL;

  for (guint i = 0; i < form->gids->len; i++)
    {
      GwTile tile;

      if (gw_level_find_tile (level, g_array_index (form->gids, guint32, i), &tile))
        gw_tileset_set_tile_property (tile.tileset, tile.id, row->spec.name, row->property_type,
                                      value);
    }
}

void
gw_level_form_set (const GwLevelForm *form,
                   const GwLevel *level,
                   const GwFormRow *row,
                   const char *value)
{
  if (*value == '\0' && !row->keep_empty)
    value = NULL;

  if (form->object == NULL)
    set_on_tiles (form, level, row, value);
  else if (row->is_attribute)
    gw_node_set (form->object, row->spec.name, value);
  else
    gw_properties_set (form->object, row->spec.name, row->property_type, value);
}
