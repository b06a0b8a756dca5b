/* The rows of an agent: its behaviour, its variables and its body; and those of the variables that
 * a map's agents share. */

#include <glib/gi18n-lib.h>

#include "base/gw-files.h"
#include "behaviour/gw-behaviour-private.h"
#include "editor/level/gw-level-objects.h"
#include "editor/type/gw-type-features.h"
#include "gw-level-form.h"
#include "level/edits/gw-level-edit.h"
#include "level/gw-agent-types.h"
#include "level/gw-level-link.h"
#include "project/gw-name-uses.h"
#include "project/gw-project.h"
#include "world/gw-body-properties.h"
#include "world/gw-world-tools.h"

static const char *
keep_copy (GwLevelForm *form, const char *text)
{
  return gw_level_form_keep (form, g_strdup (text));
}

/* A behaviour is shown from there, as in the project list, whichever file names it. */
static const char *
get_project_folder (const GwLevelForm *form)
{
  return gw_context_get_project_folder (gw_document_get_context (form->level->document));
}

/* The one in force, on an object or on the map. */
static GwNode *
find_property (const GwLevelForm *form, guint index, const char *name)
{
  return form->objects != NULL ? gw_object_find_property (form->objects->pdata[index], name)
                               : gw_properties_find (form->nodes->pdata[index], name);
}

static const char *
get_property (GwLevelForm *form, const GwFormRow *row, guint index)
{
  const GwNode *property = find_property (form, index, row->name);
  const char *value = gw_property_get_value (property);

  if (property == NULL || row->spec.kind != GW_ROW_FILE || *value == '\0')
    return value;

  g_autofree char *path = gw_document_resolve (gw_node_get_document (property), value);

  return gw_level_form_keep (form, gw_file_make_relative (path, get_project_folder (form)));
}

/* As the object's file holds it. NULL, with the form's refusal set, if it will not do. */
static const char *
spell_property (GwLevelForm *form, const GwFormRow *row, const char *value)
{
  GwValue parsed;

  if (row->spec.kind == GW_ROW_FILE)
    {
      g_autofree char *path = g_canonicalize_filename (value, get_project_folder (form));

      return gw_level_form_keep (form, gw_document_refer_to (form->level->document, path));
    }
  if (row->spec.kind != GW_ROW_WORD)
    return value;
  return gw_body_property_parse (gw_body_find_property (row->name), value, &parsed, &form->refusal)
             ? gw_level_form_keep (form, g_ascii_strdown (value, -1))
             : NULL;
}

static void
set_property (GwLevelForm *form, const GwFormRow *row, guint index, const char *value)
{
  if (form->objects == NULL)
    {
      gw_properties_set (form->nodes->pdata[index], row->name, row->property_type, value);
      return;
    }

  const GwObject *object = form->objects->pdata[index];
  gboolean cannot_be_emptied = row->spec.kind == GW_ROW_BOOLEAN ||
                               row->spec.kind == GW_ROW_CHOICE || row->spec.kind == GW_ROW_WORD;

  if (value != NULL && *value != '\0')
    value = spell_property (form, row, value);
  if (form->refusal != NULL)
    return;
  if (cannot_be_emptied && g_strcmp0 (value, row->spec.default_value) == 0 &&
      gw_object_find_inherited (object, row->name) == NULL)
    value = NULL;
  gw_object_override (object, row->name, row->property_type, value);
}

static void
judge_inheritance (const GwLevelForm *form, GwFormRow *row)
{
  row->inherited = TRUE;
  for (guint i = 0; i < form->objects->len; i++)
    {
      const GwObject *object = form->objects->pdata[i];
      gboolean is_own = gw_properties_find (object->node, row->name) != NULL;
      gboolean has_type = !form->is_type && gw_object_get_type (object) != NULL;

      row->inherited &= !is_own && (has_type || find_property (form, i, row->name) != NULL);
      /* A reference to an object is always the instance's own. */
      row->overridable |= has_type && row->spec.kind != GW_ROW_OBJECT;
      row->overridden |= has_type && is_own;
    }
}

/* FALSE if it gets no row: another has its name, or it is a reference, which no type can hold. */
static gboolean
add_property (GwLevelForm *form, GwFormRow row)
{
  static const GwFormStore store = { get_property, set_property };

  if (form->is_type && row.spec.kind == GW_ROW_OBJECT)
    return FALSE;
  for (guint i = 0; i < form->hidden->len; i++)
    if (g_ascii_strcasecmp (form->hidden->pdata[i], row.name) == 0)
      return FALSE;

  row.store = &store;
  row.property = find_property (form, 0, row.name);
  if (form->objects != NULL)
    judge_inheritance (form, &row);
  g_ptr_array_add (form->hidden, (gpointer) row.name);
  gw_level_form_add (form, &row);
  return TRUE;
}

static GArray *
begin_choices (const char *label)
{
  GArray *choices = g_array_new (TRUE, TRUE, sizeof (GwChoice));

  return g_array_append_vals (choices, &(GwChoice){ "", label }, 1);
}

static const GwChoice *
end_choices (GwLevelForm *form, GArray *choices)
{
  return gw_level_form_keep (form, g_array_free (choices, FALSE));
}

/* The level's lines, or else its named objects, and the one that the property now points to. */
static const GwChoice *
list_objects (GwLevelForm *form, const char *property, const char *none_label)
{
  const char *present = gw_property_get_value (find_property (form, 0, property));
  guint64 present_id = present != NULL ? g_ascii_strtoull (present, NULL, 10) : 0;
  gboolean lines = g_ascii_strcasecmp (property, GW_PROPERTY_ROUTE) == 0;
  GArray *choices = begin_choices (none_label);

  for (guint i = 0; i < form->level->objects->len; i++)
    {
      const GwObject *object = form->level->objects->pdata[i];
      gboolean is_line = object->shape == GW_OBJECT_POLYLINE || object->shape == GW_OBJECT_POLYGON;
      gboolean named = *object->name != '\0';

      if (object->id == 0 || (!(lines ? is_line : named) && object->id != present_id))
        continue;

      GwChoice choice = {
        gw_level_form_keep (form, g_strdup_printf ("%u", object->id)),
        named ? object->name
              : gw_level_form_keep (form, g_strdup_printf (_ ("Object %u"), object->id)),
      };
      g_array_append_val (choices, choice);
    }
  return end_choices (form, choices);
}

static GwFormRow
make_body_row (GwLevelForm *form, const GwBodyProperty *property)
{
  GwFormRow row = { { property->label, property->summary, .domain = GETTEXT_PACKAGE },
                    property->name };

  if (property->kind == GW_BODY_BOOLEAN)
    {
      row.property_type = "bool";
      row.spec.kind = GW_ROW_BOOLEAN;
      row.spec.default_value = property->fallback != 0 ? "true" : "false";
    }
  else if (property->kind == GW_BODY_DIRECTION)
    {
      static const GwChoice facings[] = {
        { "north" }, { "east" }, { "south" }, { "west" }, { NULL }
      };

      row.spec.kind = GW_ROW_WORD;
      row.spec.choices = facings;
      row.spec.default_value = facings[((int) property->fallback / 90 + 1) % 4].value;
    }
  else
    {
      row.property_type = "float";
      row.spec.kind = GW_ROW_NUMBER;
      row.spec.default_value = gw_level_form_keep_number (
          form,
          g_str_equal (property->name, GW_PROPERTY_RADIUS)
              ? gw_size_get_default_radius (gw_object_read_size (form->objects->pdata[0], NULL))
              : property->fallback);
      row.spec.minimum = property->minimum;
      row.spec.maximum = property->maximum;
    }
  return row;
}

/* Numbers go two to a line. */
static void
add_body_properties (GwLevelForm *form, gboolean senses)
{
  static const char *const sense_names[] = { GW_PROPERTY_SIGHT, GW_PROPERTY_CONE,
                                             GW_PROPERTY_HEARING, GW_PROPERTY_REACH, NULL };
  guint n_properties;
  const GwBodyProperty *properties = gw_body_list_properties (&n_properties);
  gboolean has_room = FALSE;

  for (guint i = 0; i < n_properties; i++)
    {
      if (g_strv_contains (sense_names, properties[i].name) != senses)
        continue;

      GwFormRow row = make_body_row (form, &properties[i]);
      gboolean shares_line = has_room && row.spec.kind == GW_ROW_NUMBER;

      row.spec.short_label = shares_line ? row.spec.label : NULL;
      row.spec.has_short_name = senses || g_str_equal (row.name, GW_PROPERTY_SPEED);
      if (add_property (form, row))
        has_room = !shares_line && row.spec.kind == GW_ROW_NUMBER;
    }
}

static const GwChoice *
list_movers (GwLevelForm *form)
{
  g_autoptr (GPtrArray) movers = gw_level_list_movers (form->level);
  GArray *choices = begin_choices (_ ("Default"));

  for (guint i = 0; i < movers->len; i++)
    g_array_append_vals (choices, &(GwChoice){ keep_copy (form, movers->pdata[i]) }, 1);
  return end_choices (form, choices);
}

static void
add_body (GwLevelForm *form)
{
  const GwObject *first = form->objects->pdata[0];
  gboolean is_trigger = gw_object_looks_like_trigger (first);
  const char *no_route = first->points != NULL ? _ ("Its own line") : _ ("None");
  /* With no domain, since the choices are the designer's names. */
  GwRowSpec mover = { _ ("Mover"), _ ("Its kind, for the walkability rules that name one"),
                      GW_ROW_CHOICE, .choices = list_movers (form) };
  GwRowSpec route = { _ ("Route"), _ ("The line that patrol() follows"), GW_ROW_OBJECT,
                      .choices = list_objects (form, GW_PROPERTY_ROUTE, no_route) };
  GwRowSpec size = { _ ("Size"),     _ ("Cells across. It takes only ways that are wide enough"),
                     GW_ROW_INTEGER, .default_value = "1",
                     .minimum = 1,   .maximum = GW_MAX_BODY_SIZE };

  gw_level_form_begin_group (form, N_ ("Body"), is_trigger);
  add_body_properties (form, FALSE);
  add_property (form, (GwFormRow){ size, GW_PROPERTY_SIZE, .property_type = "int" });
  if (mover.choices[1].value != NULL || find_property (form, 0, GW_PROPERTY_MOVER) != NULL)
    add_property (form, (GwFormRow){ mover, GW_PROPERTY_MOVER });
  add_property (form, (GwFormRow){ route, GW_PROPERTY_ROUTE, .property_type = "object" });
  gw_level_form_begin_group (form, N_ ("Senses"), is_trigger);
  add_body_properties (form, TRUE);
}

static const GwChoice *
list_values (GwLevelForm *form, const char *fallback, const char *const *values)
{
  GArray *choices =
      begin_choices (gw_level_form_keep (form, g_strdup_printf (_ ("Default (%s)"), fallback)));

  for (; *values != NULL; values++)
    g_array_append_vals (choices, &(GwChoice){ keep_copy (form, *values) }, 1);
  return end_choices (form, choices);
}

/* A boolean is a list too, since a tick box cannot go back to the default. */
static void
add_variable (GwLevelForm *form, const GwVariable *variable)
{
  static const char *const booleans[] = { "true", "false", NULL };
  const char *name = keep_copy (form, variable->name);
  const char *initial = gw_level_form_keep (form, gw_value_to_string (&variable->initial));
  GwFormRow row = { { name, name, GW_ROW_CHOICE }, name };

  /* A shared one starts from the map's value. */
  if (variable->shared != (form->objects == NULL))
    return;

  if (variable->initial.type == GW_TYPE_BOOLEAN)
    {
      row.property_type = "bool";
      row.spec.choices = list_values (form, initial, booleans);
    }
  else if (variable->initial.type == GW_TYPE_OBJECT)
    {
      row.property_type = "object";
      row.spec.kind = GW_ROW_OBJECT;
      row.spec.choices = list_objects (form, name, _ ("Default"));
    }
  else if (variable->choices != NULL)
    row.spec.choices = list_values (form, initial, variable->choices);
  else
    {
      gboolean number = variable->initial.type == GW_TYPE_NUMBER;

      row.property_type = number ? "float" : NULL;
      row.spec.kind = number ? GW_ROW_NUMBER : GW_ROW_TEXT;
      row.spec.default_value = initial;
    }
  add_property (form, row);
}

/* A behaviour with errors still declares its own variables. */
static void
add_variables (GwLevelForm *form, GwDocument *behaviour)
{
  g_autoptr (GwProblems) problems = gw_problems_new ();
  g_autoptr (GwProgram) program = gw_program_compile (behaviour, NULL, problems);

  gw_level_form_begin_group (form, N_ ("Variables"), FALSE);
  if (program != NULL)
    {
      const GPtrArray *variables = gw_program_get_variables (program);

      for (guint i = 0; i < variables->len; i++)
        add_variable (form, variables->pdata[i]);
    }
  else if (gw_document_get_description (behaviour) != NULL)
    {
      g_autoptr (GwScope) scope = gw_document_make_agent_scope (behaviour);

      for (guint i = 0; i < gw_scope_get_n_variables (scope); i++)
        add_variable (form, gw_scope_get_variable (scope, i));
    }
}

void
gw_level_form_add_shared_variables (GwLevelForm *form)
{
  g_autoptr (GwScope) scope =
      gw_context_make_scope (gw_document_get_context (form->level->document), NULL);

  gw_level_form_begin_group (form, N_ ("Shared Variables"), FALSE);
  for (guint i = 0; i < gw_scope_get_n_variables (scope); i++)
    add_variable (form, gw_scope_get_variable (scope, i));
}

gboolean
gw_level_form_add_agent (GwLevelForm *form)
{
  static const GwFormRow behaviour_row = {
    { N_ ("Behaviour"), N_ ("How it thinks"), GW_ROW_FILE, .domain = GETTEXT_PACKAGE },
    GW_PROPERTY_BEHAVIOUR,
    .property_type = "file",
  };

  add_property (form, behaviour_row);

  gboolean is_mixed = g_array_index (form->rows, GwFormRow, form->rows->len - 1).mixed;

  /* A behaviour brings this row, which must not push that field from under the pointer. */
  gw_level_form_add_type (form);
  for (guint i = 0; i < form->objects->len; i++)
    if (!gw_object_has_body (form->objects->pdata[i]))
      return FALSE;

  GwDocument *behaviour = gw_object_open_behaviour (form->objects->pdata[0], NULL);
  if (behaviour != NULL && !is_mixed)
    add_variables (form, behaviour);
  add_body (form);
  return TRUE;
}
