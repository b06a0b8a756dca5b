/* An expectation as a sentence with its last verdict, which opens to the fields that make it. */

#include <glib/gi18n-lib.h>

#include "editor/scenario/gw-scenario-sections.h"
#include "editor/scenario/gw-test-results.h"
#include "kit/gw-labels.h"

#define NUMBER_WIDTH 58
#define DEFAULT_SECONDS 5
#define MARK_KEY "gw-mark"
#define FAILURE_KEY "gw-failure"
#define FAILURES_KEY "gw-failures"

/* The values of each list are the numbers of its enumeration. */
static const GwChoice whens[] = {
  [GW_WHEN_WITHIN] = { "0", N_ ("Within") },     [GW_WHEN_AT] = { "1", N_ ("At") },
  [GW_WHEN_AT_END] = { "2", N_ ("At the end") }, [GW_WHEN_ALWAYS] = { "3", N_ ("Always") },
  [GW_WHEN_NEVER] = { "4", N_ ("Never") },       { NULL },
};
static const GwChoice whos[] = {
  [GW_WHO_LEVEL] = { "0", N_ ("the level") },
  [GW_WHO_OBJECT] = { "1", N_ ("the object") },
  [GW_WHO_ANY] = { "2", N_ ("any") },
  [GW_WHO_EVERY] = { "3", N_ ("every") },
  { NULL },
};
static const GwChoice whats[] = {
  [GW_WHAT_STATE] = { "0", N_ ("is in") },
  [GW_WHAT_CONDITION] = { "1", N_ ("has") },
  [GW_WHAT_EVENT] = { "2", N_ ("gets the event") },
  [GW_WHAT_REACH] = { "3", N_ ("can reach") },
  { NULL },
};

static const struct
{
  GwAttributeSpec spec;
  GwOfferKind offer;
} texts[] = {
  [GW_WHAT_STATE] = { { N_ ("State"), N_ ("state"), GW_ATTRIBUTE_VARIABLE, TRUE, "state" },
                      GW_OFFER_STATES },
  [GW_WHAT_CONDITION] = { { N_ ("Condition"), "health > 0", GW_ATTRIBUTE_CONDITION, TRUE,
                            "condition" },
                          GW_OFFER_CONDITION },
  [GW_WHAT_EVENT] = { { N_ ("Event"), N_ ("event"), GW_ATTRIBUTE_EVENT, TRUE, "event" },
                      GW_OFFER_EVENTS },
  [GW_WHAT_REACH] = { { N_ ("Goal"), N_ ("an object, or 3, 4"), GW_ATTRIBUTE_VARIABLE, TRUE,
                        "reach" },
                      GW_OFFER_OBJECTS },
};

static GwExpectation
get_expectation (GwSettingsRow *row)
{
  const GArray *expectations = gw_settings_row_get_scenario (row)->expectations;

  for (guint i = 0; i < expectations->len; i++)
    if (g_array_index (expectations, GwExpectation, i).node == row->node)
      return g_array_index (expectations, GwExpectation, i);
  return (GwExpectation){ row->node };
}

static gboolean
is_for (const GwSettingsCell *cell, const char *attribute)
{
  return g_str_equal (cell->attribute, attribute);
}

static char *
load_choice (GwSettingsCell *cell)
{
  GwExpectation expectation = get_expectation (cell->row);

  return g_strdup (is_for (cell, "when")  ? whens[expectation.when].value
                   : is_for (cell, "who") ? whos[expectation.who].value
                                          : whats[expectation.what].value);
}

static gboolean
store_choice (GwSettingsCell *cell, const char *text, GError **error)
{
  GwExpectation expectation = get_expectation (cell->row);
  int chosen = g_ascii_digit_value (*text);

  if (is_for (cell, "when"))
    expectation.when = chosen;
  else if (is_for (cell, "who"))
    expectation.who = chosen;
  else
    {
      expectation.what = chosen;
      expectation.text = NULL;
    }

  /* A level is in no state and goes nowhere, so the choice that was not just made gives way. */
  if (expectation.who == GW_WHO_LEVEL &&
      (expectation.what == GW_WHAT_STATE || expectation.what == GW_WHAT_REACH))
    {
      if (is_for (cell, "who"))
        expectation.what = GW_WHAT_CONDITION;
      else
        expectation.who = GW_WHO_OBJECT;
      expectation.text = NULL;
    }
  if (expectation.seconds == 0 && is_for (cell, "when") && chosen == GW_WHEN_WITHIN)
    expectation.seconds = MIN (DEFAULT_SECONDS, gw_settings_row_get_scenario (cell->row)->seconds);
  gw_expectation_write (&expectation, cell->node);
  return TRUE;
}

static double *
find_number (GwExpectation *expectation, const GwSettingsCell *cell)
{
  return is_for (cell, "from")    ? &expectation->from
         : is_for (cell, "until") ? &expectation->until
         : is_for (cell, "share") ? &expectation->share
                                  : &expectation->seconds;
}

/* A share is typed in hundredths. */
static double
get_unit (const GwSettingsCell *cell)
{
  return is_for (cell, "share") ? 100 : 1;
}

static char *
load_number (GwSettingsCell *cell)
{
  GwExpectation expectation = get_expectation (cell->row);
  double *number = find_number (&expectation, cell);
  char text[G_ASCII_DTOSTR_BUF_SIZE];

  if (*number == 0 && number != &expectation.seconds)
    return NULL;
  return g_strdup (g_ascii_formatd (text, sizeof text, "%.10g", *number * get_unit (cell)));
}

static gboolean
store_number (GwSettingsCell *cell, const char *text, GError **error)
{
  GwExpectation expectation = get_expectation (cell->row);

  *find_number (&expectation, cell) = g_ascii_strtod (text, NULL) / get_unit (cell);
  gw_expectation_write (&expectation, cell->node);
  return TRUE;
}

static const char **
find_text (GwExpectation *expectation, const GwSettingsCell *cell)
{
  return is_for (cell, "mover")                              ? &expectation->mover
         : is_for (cell, texts[expectation->what].spec.name) ? &expectation->text
                                                             : &expectation->subject;
}

static char *
load_text (GwSettingsCell *cell)
{
  GwExpectation expectation = get_expectation (cell->row);

  return g_strdup (*find_text (&expectation, cell));
}

static gboolean
store_text (GwSettingsCell *cell, const char *text, GError **error)
{
  GwExpectation expectation = get_expectation (cell->row);

  *find_text (&expectation, cell) = *text != '\0' || !is_for (cell, "mover") ? text : NULL;
  gw_expectation_write (&expectation, cell->node);
  return TRUE;
}

static GwNameSource
get_name_source (gpointer row)
{
  GwNameSource source = gw_settings_row_get_name_source (row);

  source.subject = get_expectation (row).subject;
  return source;
}

static void
add_choice (
    GwSettingsRow *row, GtkBox *line, const char *label, const char *name, const GwChoice *choices)
{
  GwAttributeSpec spec = { label, NULL, GW_ATTRIBUTE_CHOICE, TRUE, name, .choices = choices };

  gw_scenario_row_add_choice (
      row, line, &spec, (GwSettingsCell){ row->node, .load = load_choice, .store = store_choice });
}

static void
add_number (GwSettingsRow *row, GtkBox *line, const char *label, const char *name, const char *hint)
{
  GwAttributeSpec spec = {
    label, hint, GW_ATTRIBUTE_NUMBER,
    FALSE, name, .maximum = g_str_equal (name, "share") ? 100 : GW_SCENARIO_MAX_SECONDS
  };

  gw_settings_row_add_cell (
      row, line, &spec, NUMBER_WIDTH,
      (GwSettingsCell){ row->node, .load = load_number, .store = store_number });
}

static GwField *
add_text (GwSettingsRow *row, GtkBox *line, const GwAttributeSpec *spec)
{
  return gw_scenario_row_add_text (
      row, line, spec, (GwSettingsCell){ row->node, .load = load_text, .store = store_text });
}

static void
add_when (GwSettingsRow *row, GwWhen when)
{
  GtkBox *line = gw_settings_row_add_line (row);

  add_choice (row, line, N_ ("When"), "when", whens);
  if (when == GW_WHEN_AT_END)
    return;

  if (when == GW_WHEN_WITHIN || when == GW_WHEN_AT)
    add_number (row, line, N_ ("Seconds"), "seconds", NULL);
  if (when != GW_WHEN_AT)
    {
      /* Translators: between the fields of "Within 5 s after 2 s" and "Always from 2 until 9 s". */
      gw_scenario_line_add_word (line, when == GW_WHEN_WITHIN ? _ ("s after") : _ ("from"));
      add_number (row, line, N_ ("From"), "from", "0");
    }
  if (when == GW_WHEN_ALWAYS || when == GW_WHEN_NEVER)
    {
      gw_scenario_line_add_word (line, _ ("until"));
      add_number (row, line, N_ ("Until"), "until", N_ ("end"));
    }
  gw_scenario_line_add_word (line, C_ ("seconds", "s"));
}

static void
add_who (GwSettingsRow *row, GwWho who)
{
  static const char *const names[] = { NULL, "object", "any", "every" };
  GwAttributeSpec subject = { N_ ("Subject"),
                              who == GW_WHO_OBJECT ? N_ ("name") : N_ ("name or class"),
                              GW_ATTRIBUTE_VARIABLE, TRUE, names[who] };
  GtkBox *line = gw_settings_row_add_line (row);

  add_choice (row, line, N_ ("Who"), "who", whos);
  if (who != GW_WHO_LEVEL)
    gw_field_offer_level_names (add_text (row, line, &subject), row->workspace,
                                who == GW_WHO_OBJECT ? GW_OFFER_OBJECTS : GW_OFFER_GROUPS,
                                get_name_source, row);
}

static void
add_what (GwSettingsRow *row, GwWhat what)
{
  static const GwAttributeSpec mover = { N_ ("Mover"), N_ ("its own"), GW_ATTRIBUTE_VARIABLE, FALSE,
                                         "mover" };
  GtkBox *line = gw_settings_row_add_line (row);

  add_choice (row, line, N_ ("What"), "what", whats);
  gw_field_offer_level_names (add_text (row, line, &texts[what].spec), row->workspace,
                              texts[what].offer, get_name_source, row);
  if (what != GW_WHAT_REACH)
    return;

  line = gw_settings_row_add_line (row);
  gw_scenario_line_add_word (line, _ ("as the kind of mover"));
  add_text (row, line, &mover);
}

static void
fill (GwSettingsRow *row)
{
  GwExpectation expectation = get_expectation (row);
  GtkWidget *remove =
      gw_settings_row_make_button (row, "remove", "user-trash-symbolic", _ ("Remove Expectation"),
                                   gw_settings_remove_entry, row->node);
  GtkBox *line;

  add_when (row, expectation.when);
  add_who (row, expectation.who);
  add_what (row, expectation.what);

  line = gw_settings_row_add_line (row);
  /* Translators: round the field of "with at least 90 % of the seeds". */
  gw_scenario_line_add_word (line, _ ("with at least"));
  add_number (row, line, N_ ("Share"), "share", "100");
  /* xgettext:no-c-format */
  gw_scenario_line_add_word (line, _ ("% of the seeds"));
  g_object_set (remove, "hexpand", TRUE, "halign", GTK_ALIGN_END, NULL);
  gtk_box_append (line, remove);
}

/* One that has been reworded since has none. */
static const GwJudgement *
find_verdict (const GwScenarioResult *result, const char *sentence)
{
  for (guint i = 0; result != NULL && i < result->judgements->len; i++)
    if (g_str_equal (((const GwJudgement *) result->judgements->pdata[i])->sentence, sentence))
      return result->judgements->pdata[i];
  return NULL;
}

static char *
describe_verdict (const GwScenarioResult *result, const GwJudgement *verdict, const char *label)
{
  if (verdict == NULL || verdict->failures->len == 0)
    return g_strdup (label);

  g_autofree char *cause = gw_failure_describe (verdict->failures->pdata[0]);

  if (result->n_seeds == 1)
    return g_strdup_printf (_ ("%s: %s"), label, cause);
  /* Translators: "Failed", how many seeds did, and the first failure. */
  return g_strdup_printf (_ ("%s (%u of %u seeds failed): %s"), label, verdict->n_failed,
                          result->n_seeds, cause);
}

static void
offer_failures (GwSettingsRow *row, const GwScenarioResult *result, const GwJudgement *verdict)
{
  GtkWidget *first = g_object_get_data (G_OBJECT (row->widget), FAILURE_KEY);
  GtkWidget *all = g_object_get_data (G_OBJECT (row->widget), FAILURES_KEY);
  guint n_failures = verdict != NULL ? verdict->failures->len : 0;

  gtk_widget_set_visible (first, n_failures == 1);
  gtk_widget_set_visible (all, n_failures > 1);
  if (n_failures != 1)
    return;
  gtk_actionable_set_action_target_value (
      GTK_ACTIONABLE (first),
      gw_failure_make_target (result, verdict, verdict->failures->pdata[0]));
  gtk_actionable_set_action_name (GTK_ACTIONABLE (first), "win.open-failure");
}

static const GwScenarioResult *
find_result (GwSettingsRow *row, gboolean *is_stale)
{
  return gw_test_results_find (gw_workspace_get_test_results (row->workspace),
                               gw_document_get_path (gw_node_get_document (row->node)), is_stale);
}

static void
list_failures (GtkMenuButton *button, gpointer row)
{
  GwExpectation expectation = get_expectation (row);
  g_autofree char *sentence = gw_expectation_describe (&expectation);
  gboolean is_stale;
  const GwScenarioResult *result = find_result (row, &is_stale);
  const GwJudgement *verdict = find_verdict (result, sentence);
  g_autoptr (GMenu) menu = g_menu_new ();

  for (guint i = 0; verdict != NULL && i < verdict->failures->len; i++)
    {
      g_autofree char *cause = gw_failure_describe (verdict->failures->pdata[i]);

      gw_menu_append_plain (menu, cause, "win.open-failure",
                            gw_failure_make_target (result, verdict, verdict->failures->pdata[i]));
    }
  gtk_menu_button_set_menu_model (button, G_MENU_MODEL (menu));
}

static void
refresh (GwSettingsRow *row)
{
  GwExpectation expectation = get_expectation (row);
  g_autofree char *sentence = gw_expectation_describe (&expectation);
  gboolean is_stale;
  const GwScenarioResult *result = find_result (row, &is_stale);
  const GwJudgement *verdict = find_verdict (result, sentence);
  GwTestMark mark =
      gw_test_mark_get (verdict != NULL, verdict != NULL && verdict->passed, is_stale);
  GtkWidget *icon = g_object_get_data (G_OBJECT (row->widget), MARK_KEY);
  g_autofree char *detail = describe_verdict (result, verdict, mark.label);
  g_autofree char *title = g_markup_escape_text (sentence, -1);
  g_autofree char *subtitle = g_markup_escape_text (detail, -1);
  g_autofree char *name = g_strdup_printf (
      "expectation:%d", gtk_list_box_row_get_index (GTK_LIST_BOX_ROW (row->widget)) + 1);

  g_object_set (row->widget, "name", name, "title", title, "subtitle", subtitle, NULL);
  gtk_image_set_from_icon_name (GTK_IMAGE (icon), mark.icon);
  gtk_widget_set_css_classes (icon, (const char *[]){ mark.css_class, NULL });
  offer_failures (row, result, verdict);
}

static GtkWidget *
add_failure_button (GwSettingsRow *row, GType type, const char *key, const char *tooltip)
{
  GtkWidget *button =
      g_object_new (type, "name", "open-failure", "icon-name", "find-location-symbolic",
                    "has-frame", FALSE, "valign", GTK_ALIGN_CENTER, "tooltip-text", tooltip, NULL);

  g_object_set_data (G_OBJECT (row->widget), key, button);
  adw_expander_row_add_action (ADW_EXPANDER_ROW (row->widget), button);
  return button;
}

static void
build (GwSettingsRow *row)
{
  GtkWidget *icon = gtk_image_new ();

  gw_settings_row_make_expander (row, fill);
  row->refresh = refresh;
  g_object_set_data (G_OBJECT (row->widget), MARK_KEY, icon);
  adw_expander_row_add_prefix (ADW_EXPANDER_ROW (row->widget), icon);
  add_failure_button (row, GTK_TYPE_BUTTON, FAILURE_KEY, _ ("Open the Failure in the Level"));
  gtk_menu_button_set_create_popup_func (
      GTK_MENU_BUTTON (add_failure_button (row, GTK_TYPE_MENU_BUTTON, FAILURES_KEY,
                                           _ ("Open a Failure in the Level"))),
      list_failures, row, NULL);
}

void
gw_list_expectations (GwSettingsList *list, const GwScenario *scenario)
{
  for (guint i = 0; i < scenario->expectations->len; i++)
    {
      const GwExpectation *expectation = &g_array_index (scenario->expectations, GwExpectation, i);
      g_autofree char *shape =
          g_strdup_printf ("%d %d %d", expectation->when, expectation->who, expectation->what);
      GwSettingsRow *row = gw_settings_list_want (list, NULL, expectation->node, shape);

      if (row != NULL)
        build (row);
    }
}
