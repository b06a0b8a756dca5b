#include "gw-level-form.h"

#include <glib/gi18n-lib.h>

#include "level/edits/gw-level-edit.h"
#include "level/gw-level-link.h"
#include "project/gw-project.h"

gpointer
gw_level_form_keep (GwLevelForm *form, gpointer memory)
{
  g_ptr_array_add (form->memory, memory);
  return memory;
}

const char *
gw_level_form_keep_number (GwLevelForm *form, double number)
{
  char buffer[G_ASCII_DTOSTR_BUF_SIZE];

  return gw_level_form_keep (form, g_strdup (gw_format_number (buffer, number)));
}

void
gw_level_form_begin_group (GwLevelForm *form, const char *heading, gboolean folded)
{
  form->next_heading = heading;
  form->next_folded = folded;
}

/* NULL and `fallback` are alike, as are "1" and "true", or "2" and "2.0". */
static gboolean
is_same_value (const GwFormRow *row, const char *a, const char *b, const char *fallback)
{
  gboolean flags[2] = { FALSE, FALSE };
  double numbers[2] = { 0, 0 };

  a = a != NULL ? a : fallback;
  b = b != NULL ? b : fallback;
  if (a == NULL || b == NULL)
    return a == b;

  if (row->spec.kind == GW_ROW_BOOLEAN && gw_parse_boolean (a, &flags[0]) &&
      gw_parse_boolean (b, &flags[1]))
    return flags[0] == flags[1];
  if (row->spec.kind == GW_ROW_NUMBER && gw_parse_number (a, &numbers[0]) &&
      gw_parse_number (b, &numbers[1]))
    return numbers[0] == numbers[1];
  return g_str_equal (a, b);
}

GwFormRow *
gw_level_form_add (GwLevelForm *form, const GwFormRow *row)
{
  GwFormRow added = *row;

  added.heading = g_steal_pointer (&form->next_heading);
  added.folded = form->next_folded;
  added.value = row->store->get (form, row, 0);
  for (guint i = 1; i < form->nodes->len && !added.mixed; i++)
    added.mixed =
        !is_same_value (row, row->store->get (form, row, i), added.value, row->spec.default_value);

  g_array_append_val (form->rows, added);
  return &g_array_index (form->rows, GwFormRow, form->rows->len - 1);
}

void
gw_level_form_add_all (GwLevelForm *form, const GwFormRow *rows, const GwFormStore *store)
{
  for (; rows->spec.label != NULL; rows++)
    {
      GwFormRow row = *rows;

      row.spec.domain = GETTEXT_PACKAGE;
      if (row.spec.kind == GW_ROW_FILE)
        row.spec.document = form->level->document;
      if (row.store == NULL)
        row.store = store;
      gw_level_form_add (form, &row);
    }
}

static const char *
get_property (GwLevelForm *form, const GwFormRow *row, guint index)
{
  const char *value =
      gw_property_get_value (gw_object_find_property (form->objects->pdata[index], row->name));

  if (value == NULL || *value == '\0')
    return NULL;
  for (const GwChoice *choice = row->spec.choices; choice != NULL && choice->value != NULL;
       choice++)
    if (g_ascii_strcasecmp (choice->value, value) == 0)
      return choice->value;
  return value;
}

static void
set_property (GwLevelForm *form, const GwFormRow *row, guint index, const char *value)
{
  gw_properties_set (form->nodes->pdata[index], row->name, row->property_type, value);
}

void
gw_level_form_add_object_property (GwLevelForm *form,
                                   GwRowSpec spec,
                                   const char *name,
                                   const char *type)
{
  static const GwFormStore store = { get_property, set_property };
  GwFormRow row = { spec, name, &store, type };

  row.property = gw_object_find_property (form->objects->pdata[0], name);
  row.inherited = row.property != NULL && !gw_node_is_within (row.property, form->nodes->pdata[0]);
  gw_level_form_add (form, &row);
}

void
gw_level_form_add_setting (GwLevelForm *form, GwRowSpec spec, const char *name, const char *type)
{
  g_ptr_array_add (form->hidden, (gpointer) name);
  gw_level_form_add_object_property (form, spec, name, type);
}

void
gw_level_form_add_mover (GwLevelForm *form, const char *hint)
{
  g_autoptr (GPtrArray) movers = gw_level_list_movers (form->level);
  GwChoice *choices = gw_level_form_keep (form, g_new0 (GwChoice, movers->len + 2));

  choices[0] = (GwChoice){ "", _ ("Anyone") };
  for (guint i = 0; i < movers->len; i++)
    choices[i + 1].value = gw_level_form_keep (form, g_strdup (movers->pdata[i]));
  if (movers->len > 0 ||
      gw_object_find_property (form->objects->pdata[0], GW_PROPERTY_MOVER) != NULL)
    gw_level_form_add_setting (form,
                               (GwRowSpec){ _ ("Mover"), hint, GW_ROW_CHOICE, .choices = choices },
                               GW_PROPERTY_MOVER, NULL);
}

const char *
gw_level_form_spell (GwLevelForm *form,
                     const GwFormRow *row,
                     const char *value,
                     const char *fallback)
{
  if (value == NULL)
    return NULL;

  if (row->spec.kind == GW_ROW_BOOLEAN)
    value = g_str_equal (value, "true") ? "1" : "0";
  else if (row->spec.kind == GW_ROW_COLOUR && g_str_has_prefix (value, "#ff"))
    value = gw_level_form_keep (form, g_strconcat ("#", value + 3, NULL));
  return is_same_value (row, value, fallback, NULL) ? NULL : value;
}

GwLevelForm *
gw_level_form_new (GwLevelSession *session, GwSubject subject)
{
  const GwLevel *level = gw_level_session_get_level (session);
  const GwLayer *layer = gw_level_session_get_layer (session);
  const GwStamp *stamp = gw_level_session_get_stamp (session);
  GwLevelForm *form = g_new0 (GwLevelForm, 1);

  form->session = session;
  form->subject = subject;
  form->title = _ ("Inspector");
  form->rows = g_array_new (FALSE, FALSE, sizeof (GwFormRow));
  form->hidden = g_ptr_array_new_null_terminated (1, NULL, TRUE);
  form->nodes = g_ptr_array_new ();
  form->tiles = g_array_new (FALSE, FALSE, sizeof (GwTile));
  form->memory = g_ptr_array_new_with_free_func (g_free);
  if (level == NULL)
    return form;

  form->level = gw_level_ref ((GwLevel *) level);
  form->is_type = gw_document_classify (level->document) == GW_FILE_TEMPLATE;
  if (form->is_type)
    form->subject = subject = GW_SUBJECT_OBJECTS;
  if (subject == GW_SUBJECT_OBJECTS && gw_level_session_get_object (session) != NULL)
    gw_level_form_fill_objects (form, gw_level_session_list_objects (session));
  else if (subject == GW_SUBJECT_LAYER && layer != NULL)
    gw_level_form_fill_layer (form, layer);
  else if (subject == GW_SUBJECT_TILES && stamp != NULL)
    gw_level_form_fill_tiles (form, stamp);
  else if (subject == GW_SUBJECT_PROBE)
    gw_level_form_fill_probe (form);

  if (form->nodes->len == 0)
    {
      form->subject = GW_SUBJECT_MAP;
      gw_level_form_fill_map (form);
    }
  return form;
}

void
gw_level_form_free (GwLevelForm *form)
{
  g_array_unref (form->rows);
  g_ptr_array_unref (form->hidden);
  g_ptr_array_unref (form->nodes);
  g_clear_pointer (&form->objects, g_ptr_array_unref);
  g_array_unref (form->tiles);
  g_ptr_array_unref (form->memory);
  g_clear_pointer (&form->level, gw_level_unref);
  g_free (form);
}

char *
gw_level_form_describe (const GwLevelForm *form)
{
  GString *text = g_string_new (NULL);

  for (guint i = 0; i < form->tiles->len; i++)
    {
      const GwTile *tile = &g_array_index (form->tiles, GwTile, i);
      g_string_append_printf (text, "%p:%u ", (gpointer) tile->tileset->node, tile->id);
    }
  for (guint i = form->tiles->len; i < form->nodes->len; i++)
    g_string_append_printf (text, "%p ", form->nodes->pdata[i]);

  g_string_append_c (text, '\n');
  for (guint i = 0; i < form->rows->len; i++)
    {
      const GwFormRow *row = &g_array_index (form->rows, GwFormRow, i);
      gw_row_spec_describe (&row->spec, row->mixed, text);
      g_string_append_printf (text, "%d\n", row->overridable);
    }
  if (form->note != NULL)
    g_string_append (text, form->note);
  return g_string_free (text, FALSE);
}

gboolean
gw_level_form_set (GwLevelForm *form, const GwFormRow *row, const char *value, GError **error)
{
  for (guint i = 0; i < form->nodes->len && form->refusal == NULL; i++)
    row->store->set (form, row, i, *value != '\0' ? value : NULL);

  if (form->refusal == NULL)
    return TRUE;
  g_propagate_error (error, g_steal_pointer (&form->refusal));
  return FALSE;
}
