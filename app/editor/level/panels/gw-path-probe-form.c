/* The rows of a probe: its name, its ends, and who walks it how. */

#include <glib/gi18n-lib.h>

#include "editor/level/probes/gw-path-probe-edits.h"
#include "gw-level-form.h"
#include "level/edits/gw-object-edit.h"
#include "project/gw-project.h"

#define FAR (GW_LEVEL_MAX_CELL - 1)

static const GwFormRow end_rows[] = {
  { { N_ ("Start X"), N_ ("Cells"), GW_ROW_INTEGER, "0", -FAR, FAR }, "start-x" },
  { { N_ ("Start Y"), N_ ("Cells"), GW_ROW_INTEGER, "0", -FAR, FAR, .short_label = N_ ("Y") },
    "start-y" },
  { { N_ ("Goal X"), N_ ("Cells"), GW_ROW_INTEGER, "0", -FAR, FAR }, "goal-x" },
  { { N_ ("Goal Y"), N_ ("Cells"), GW_ROW_INTEGER, "0", -FAR, FAR, .short_label = N_ ("Y") },
    "goal-y" },
  { { NULL } },
};

static const char *
get_name (GwLevelForm *form, const GwFormRow *row, guint index)
{
  return gw_node_get (form->nodes->pdata[index], row->name);
}

static void
set_name (GwLevelForm *form, const GwFormRow *row, guint index, const char *value)
{
  gw_object_set (form->nodes->pdata[index], row->name, value);
}

static int *
get_coordinate (GwLevelProbe *probe, const GwFormRow *row)
{
  GwCell *end = g_str_has_prefix (row->name, "start") ? &probe->from : &probe->to;

  return g_str_has_suffix (row->name, "x") ? &end->x : &end->y;
}

static const char *
get_end (GwLevelForm *form, const GwFormRow *row, guint index)
{
  GwLevelProbe probe = gw_level_probe_read (form->objects->pdata[index], NULL);

  return gw_level_form_keep_number (form, *get_coordinate (&probe, row));
}

static void
set_end (GwLevelForm *form, const GwFormRow *row, guint index, const char *value)
{
  GwLevelProbe probe = gw_level_probe_read (form->objects->pdata[index], NULL);
  double number = 0;

  if (value != NULL && !gw_parse_number (value, &number))
    return;

  *get_coordinate (&probe, row) = (int) number;
  gw_level_probe_set_ends (&probe, gw_level_clamp_cell (form->level, probe.from),
                           gw_level_clamp_cell (form->level, probe.to));
}

static void
add_moves (GwLevelForm *form, const GwSettings *settings)
{
  const GwChoice choices[] = {
    { "", settings->moves == 4 ? _ ("Default (Four)") : _ ("Default (Eight)") },
    { "4", _ ("Four") },
    { "8", _ ("Eight") },
    { NULL },
  };
  GwRowSpec spec = { _ ("Directions"), _ ("In which it can step"), GW_ROW_CHOICE,
                     .choices = gw_level_form_keep (form, g_memdup2 (choices, sizeof choices)) };

  gw_level_form_add_setting (form, spec, GW_PROBE_MOVES, "int");
}

static void
add_corners (GwLevelForm *form, const GwSettings *settings)
{
  GwChoice choices[] = {
    { "", NULL },
    [1 + GW_CORNERS_AVOID] = { "avoid", _ ("Avoid") },
    [1 + GW_CORNERS_CUT] = { "cut", _ ("Cut past") },
    [1 + GW_CORNERS_SQUEEZE] = { "squeeze", _ ("Squeeze") },
    { NULL },
  };
  GwRowSpec spec = { _ ("Corners"),
                     _ ("A diagonal step avoids walls, cuts past one, or squeezes between two"),
                     GW_ROW_CHOICE };

  choices[0].label = gw_level_form_keep (
      form, g_strdup_printf (_ ("Default (%s)"), choices[1 + settings->corners].label));
  spec.choices = gw_level_form_keep (form, g_memdup2 (choices, sizeof choices));
  gw_level_form_add_setting (form, spec, GW_PROBE_CORNERS, NULL);
}

void
gw_level_form_fill_probe (GwLevelForm *form)
{
  static const GwFormRow name_rows[] = { { { N_ ("Name"), .kind = GW_ROW_LINE }, "name" },
                                         { { NULL } } };
  static const GwFormStore name_store = { get_name, set_name };
  static const GwFormStore end_store = { get_end, set_end };
  const GwSettings *settings =
      gw_context_get_settings (gw_document_get_context (form->level->document));
  GwRowSpec size = {
    _ ("Size"), _ ("How many cells wide the walker is"), GW_ROW_INTEGER, "1", 1, GW_MAX_BODY_SIZE
  };
  GwRowSpec range = {
    _ ("Range"),      _ ("It stops this many cells from the goal"), GW_ROW_NUMBER, "0", 0,
    GW_PATH_MAX_RANGE
  };
  GwRowSpec smooth = { _ ("Smooth"), _ ("Takes straight lines where the ground allows"),
                       GW_ROW_BOOLEAN, "false" };
  GwLevelProbe probe;

  if (!gw_path_probes_get_selected (gw_path_probes_get (form->session), &probe))
    return;

  form->title = _ ("Probe");
  form->objects = g_ptr_array_new ();
  g_ptr_array_add (form->objects, (gpointer) probe.object);
  g_ptr_array_add (form->nodes, probe.object->node);

  gw_level_form_add_all (form, name_rows, &name_store);
  gw_level_form_add_all (form, end_rows, &end_store);
  gw_level_form_add_mover (form, _ ("Whose walkability rules apply"));
  if (form->level->orientation != GW_ORIENTATION_HEXAGONAL)
    {
      add_moves (form, settings);
      add_corners (form, settings);
    }
  gw_level_form_add_setting (form, size, GW_PROBE_SIZE, "int");
  gw_level_form_add_setting (form, range, GW_PROBE_RANGE, "float");
  gw_level_form_add_setting (form, smooth, GW_PROBE_SMOOTH, "bool");
}
