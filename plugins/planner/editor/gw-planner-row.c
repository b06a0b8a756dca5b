#include "gw-planner-row.h"

#include <glib/gi18n-lib.h>

#include "gw-planner-names.h"
#include "kit/gw-labels.h"
#include "kit/gw-widgets.h"
#include "kit/why/gw-node-status.h"

#define MAX_COLUMNS 6
/* A long start state is read whole in the inspector. */
#define MAX_LINES 6

/* All rows have as many shares of the width, so that columns line up. */
#define SHARES 16
#define INDENT 3
/* In a narrow page. A longer name has a line to itself. */
#define LETTERS_PER_SHARE 3

typedef struct
{
  const char *title;
  const char *attribute;
  int shares; /* with none, it is a line of its own, while it has a value */
} Column;

typedef struct
{
  const char *element;
  const char *title;
  const char *summary;
  const char *example;
  const char *add;
  Column columns[MAX_COLUMNS];
} Table;

/* clang-format off */
static const Table tables[] = {
  { "set", N_ ("Sets"), N_ ("places and things to choose from"),
    N_ ("Such as place, with the values a, b and c."), N_ ("Add Set"),
    { { N_ ("Name"), "name", 5 }, { N_ ("Values"), "values", 11 }, { N_ ("Includes"), "includes" } } },
  { "fact", N_ ("Facts"), N_ ("what the plan keeps track of"),
    N_ ("Such as where the monkey is, whether it has the bananas, or how much wood there is."), N_ ("Add Fact"),
    { { N_ ("Name"), "name", 7 }, { N_ ("Type"), "type", 5 }, { N_ ("Starts as"), "start", 4 },
      { N_ ("Reads"), "from" } } },
  { "operator", N_ ("Operators"), N_ ("what can be done"),
    N_ ("Such as climb: possible when monkey == box, and then on_box = true. Name one go(to) to give it a parameter."), N_ ("Add Operator"),
    { { N_ ("Name"), "name", 3 }, { N_ ("Precondition"), "when", 6 }, { N_ ("Effects"), "effect", 5 },
      { N_ ("Cost"), "cost", 2 }, { N_ ("Action"), "do" }, { N_ ("Afterwards"), "then" } } },
  { "goal", N_ ("Goals"), N_ ("what is wanted"),
    N_ ("Such as has_bananas. Gridwit then finds the steps that lead there."), N_ ("Add Goal"),
    { { N_ ("Name"), "name", 3 }, { N_ ("Condition"), "when", 8 }, { N_ ("Urgency"), "urgency", 5 } } },
  { "start", N_ ("Start States"), N_ ("other ways to begin"),
    N_ ("With none, each fact starts as its own row says."), N_ ("Add Start State"),
    { { N_ ("Name"), "name", 3 }, { N_ ("Facts"), NULL, 13 } } },
};
/* clang-format on */

struct _GwPlannerRow
{
  GtkListBoxRow parent_instance;

  const Table *table;
  GwNode *node;
  char *now; /* or NULL */
  GtkGrid *grid;
  GtkWidget *cells[MAX_COLUMNS];
  GtkWidget *note; /* the problem, or a heading's example */
  GtkWidget *breakpoint_mark;
};

G_DEFINE_FINAL_TYPE (GwPlannerRow, gw_planner_row, GTK_TYPE_LIST_BOX_ROW)

static gboolean
has_column (GwPlannerRow *self, int index)
{
  return index < MAX_COLUMNS && self->table->columns[index].title != NULL;
}

/* With a fact's indices or an operator's parameters: "on(block, block)". */
static char *
describe_name (const GwNode *node)
{
  g_auto (GStrv) indices = gw_planner_split_words (gw_node_get (node, "of"));
  g_autofree char *joined = g_strjoinv (", ", indices);
  g_autoptr (GString) list = g_string_new (joined);
  const char *name = gw_node_get (node, "name");

  GW_FOR_EACH_CHILD (parameter, node, "parameter")
    g_string_append_printf (
        list, "%s%s", list->len > 0 ? ", " : "",
        gw_node_get (parameter, "name") != NULL ? gw_node_get (parameter, "name") : "?");
  return g_strconcat (name != NULL ? name : "–", list->len > 0 ? "(" : NULL, list->str, ")", NULL);
}

static const char *
get_or (const GwNode *node, const char *attribute, const char *fallback)
{
  return gw_node_get (node, attribute) != NULL ? gw_node_get (node, attribute) : fallback;
}

static char *
describe_default_start (const GwNode *fact)
{
  const char *type = get_or (fact, "type", "boolean");
  GwNode *set = gw_planner_find_named (gw_node_get_parent (fact), "set", type);
  g_auto (GStrv) values = gw_planner_split_words (gw_node_get (set, "values"));

  if (g_str_equal (type, "integer"))
    return g_strdup_printf ("%.0f", CLAMP (0, gw_node_get_number (fact, "min", 0),
                                           gw_node_get_number (fact, "max", G_MAXINT)));
  return g_strdup (g_str_equal (type, "boolean") ? "false" : values[0]);
}

static char *
list_effects (const char *effects)
{
  GString *lines = g_string_new (effects);

  g_string_replace (lines, "; ", "\n", 0);
  return g_string_free (lines, FALSE);
}

/* NULL for nothing. */
static char *
describe (const GwNode *node, const char *attribute)
{
  const char *value = gw_node_get (node, attribute);

  if (attribute == NULL)
    return value != NULL ? g_strstrip (g_strdelimit (g_strdup (value), "\n", ' ')) : NULL;
  if (g_str_equal (attribute, "name"))
    return describe_name (node);
  if (g_str_equal (attribute, "type") && g_strcmp0 (value, "integer") == 0)
    /* Translators: the bounds of an integer. */
    return g_strdup_printf (_ ("%s to %s"), get_or (node, "min", "0"), get_or (node, "max", "100"));
  if (g_str_equal (attribute, "type") && (value == NULL || g_str_equal (value, "boolean")))
    return g_strdup (_ ("true or false"));
  if (value != NULL)
    return g_str_equal (attribute, "effect") ? list_effects (value) : g_strdup (value);
  if (g_str_equal (attribute, "start"))
    return describe_default_start (node);
  if (g_str_equal (attribute, "when") && gw_node_is (node, "operator"))
    return g_strdup (_ ("always"));
  return g_str_equal (attribute, "cost") || g_str_equal (attribute, "urgency") ? g_strdup ("1")
                                                                               : NULL;
}

static void
refresh_cell (GwPlannerRow *self, GtkWidget *cell, const Column *column)
{
  gboolean is_now = self->now != NULL && g_strcmp0 (column->attribute, "start") == 0;
  g_autofree char *value =
      is_now ? g_strdup_printf (_ ("now %s"), self->now) : describe (self->node, column->attribute);
  /* Translators: a field's label, and its value. */
  g_autofree char *line =
      value != NULL ? g_strdup_printf (_ ("%s: %s"), _ (column->title), value) : NULL;
  g_autoptr (GString) text = g_string_new (value == NULL ? "–" : column->shares > 0 ? value : line);

  /* A word joiner, or a line could end between the two signs. */
  g_string_replace (text, "!=", "!\u2060=", 0);
  if (!g_str_equal (gtk_label_get_text (GTK_LABEL (cell)), text->str))
    gtk_label_set_text (GTK_LABEL (cell), text->str);
  gtk_widget_set_visible (cell, value != NULL || column->shares > 0);
  gw_widget_set_css_class (cell, "success", is_now);
  gw_widget_set_css_class (
      cell, "dim-label",
      !is_now && (column->shares == 0 || gw_node_get (self->node, column->attribute) == NULL));
}

static void
place_name (GwPlannerRow *self)
{
  int shares = self->table->columns[0].shares;
  gboolean is_long = g_utf8_strlen (gtk_label_get_text (GTK_LABEL (self->cells[0])), -1) >
                     (glong) shares * LETTERS_PER_SHARE;

  g_object_set (gtk_layout_manager_get_layout_child (
                    gtk_widget_get_layout_manager (GTK_WIDGET (self->grid)), self->cells[0]),
                "row", is_long ? -1 : 0, "column-span", is_long ? SHARES : shares, NULL);
}

void
gw_planner_row_refresh (GwPlannerRow *self, GwWorkspace *workspace)
{
  const GwProblem *problem = gw_workspace_find_problem (workspace, self->node);
  g_autofree char *name =
      g_strconcat (self->table->element, ":", gw_node_get (self->node, "name"), NULL);

  gtk_widget_set_name (GTK_WIDGET (self), name);
  for (int i = 0; has_column (self, i); i++)
    refresh_cell (self, self->cells[i], &self->table->columns[i]);
  place_name (self);
  gw_problem_label_set (self->note, problem != NULL ? problem->severity : GW_SEVERITY_ERROR,
                        problem != NULL ? problem->message : NULL);
  gtk_widget_set_visible (self->breakpoint_mark,
                          gw_workspace_has_breakpoint (workspace, self->node));
  gw_widget_set_css_class (GTK_WIDGET (self), "off", gw_node_is_off (self->node));
}

void
gw_planner_row_set_now (GwPlannerRow *self, const char *value)
{
  if (g_strcmp0 (value, self->now) == 0)
    return;

  g_free (self->now);
  self->now = g_strdup (value);
  for (int i = 0; has_column (self, i); i++)
    refresh_cell (self, self->cells[i], &self->table->columns[i]);
}

void
gw_planner_row_set_empty (GwPlannerRow *self, gboolean is_empty)
{
  gtk_widget_set_visible (self->note, is_empty);
  gtk_widget_set_visible (GTK_WIDGET (self->grid), !is_empty);
}

const char *
gw_planner_row_find_attribute (GwPlannerRow *self, GtkWidget *widget)
{
  for (int i = 0; has_column (self, i); i++)
    if (self->cells[i] == widget)
      return self->table->columns[i].attribute;
  return "name";
}

GwNode *
gw_planner_row_get_node (GwPlannerRow *self)
{
  return self->node;
}

static void
gw_planner_row_finalize (GObject *object)
{
  g_free (GW_PLANNER_ROW (object)->now);
  G_OBJECT_CLASS (gw_planner_row_parent_class)->finalize (object);
}

static void
gw_planner_row_class_init (GwPlannerRowClass *klass)
{
  G_OBJECT_CLASS (klass)->finalize = gw_planner_row_finalize;
}

static void
gw_planner_row_init (GwPlannerRow *self)
{
  self->grid = g_object_new (GTK_TYPE_GRID, "column-homogeneous", TRUE, NULL);
}

static GwPlannerRow *
make_row (const char *element, GwNode *node)
{
  GwPlannerRow *self = g_object_new (GW_TYPE_PLANNER_ROW, NULL);
  int left = 0;

  self->node = node;
  for (self->table = tables; !g_str_equal (self->table->element, element);)
    self->table++;
  for (int i = 0; has_column (self, i); i++)
    {
      const Column *column = &self->table->columns[i];

      if (node == NULL && column->shares == 0)
        continue;
      self->cells[i] = gw_wrapping_label_new (_ (column->title), i == 0 ? "first" : NULL);
      g_object_set (self->cells[i], "yalign", 0.0, "margin-end",
                    left + column->shares < SHARES ? 6 : 0, "lines", node != NULL ? MAX_LINES : 1,
                    "ellipsize", PANGO_ELLIPSIZE_END, NULL);
      if (column->shares > 0)
        gtk_grid_attach (self->grid, self->cells[i], left, 0, column->shares, 1);
      else
        gtk_grid_attach (self->grid, self->cells[i], INDENT, i, SHARES - INDENT, 1);
      left += column->shares;
    }
  return self;
}

GwPlannerRow *
gw_planner_row_new (GwNode *node)
{
  GwPlannerRow *self = make_row (gw_node_get_name (node), node);
  GtkWidget *overlay = g_object_new (GTK_TYPE_OVERLAY, "child", self->grid, NULL);

  self->note = gw_problem_label_new ();
  gtk_widget_set_name (self->note, "row_problem");
  gtk_grid_attach (self->grid, self->note, 0, MAX_COLUMNS, SHARES, 1);
  self->breakpoint_mark = g_object_new (GTK_TYPE_IMAGE, "name", "breakpoint_mark", "icon-name",
                                        "gw-breakpoint-symbolic", "tooltip-text", _ ("Breakpoint"),
                                        "halign", GTK_ALIGN_END, "valign", GTK_ALIGN_START, NULL);
  gtk_widget_add_css_class (self->breakpoint_mark, "error");
  gtk_overlay_add_overlay (GTK_OVERLAY (overlay), self->breakpoint_mark);
  gtk_list_box_row_set_child (GTK_LIST_BOX_ROW (self), overlay);
  return self;
}

GwPlannerRow *
gw_planner_row_new_heading (const char *element)
{
  GwPlannerRow *self = make_row (element, NULL);
  GtkBox *column = GTK_BOX (gtk_box_new (GTK_ORIENTATION_VERTICAL, 0));
  GtkBox *line = GTK_BOX (gtk_box_new (GTK_ORIENTATION_HORIZONTAL, 8));
  GtkWidget *title = gtk_label_new (_ (self->table->title));
  GtkWidget *summary = g_object_new (GTK_TYPE_LABEL, "label", _ (self->table->summary), "xalign",
                                     0.0, "hexpand", TRUE, "ellipsize", PANGO_ELLIPSIZE_END, NULL);
  g_autofree char *name = g_strconcat ("add:", element, NULL);
  GtkWidget *button =
      g_object_new (GTK_TYPE_BUTTON, "name", name, "icon-name", "list-add-symbolic", "has-frame",
                    FALSE, "tooltip-text", _ (self->table->add), "action-target",
                    g_variant_new_string (element), "action-name", "planner.add", NULL);

  gtk_accessible_update_property (GTK_ACCESSIBLE (button), GTK_ACCESSIBLE_PROPERTY_LABEL,
                                  _ (self->table->add), -1);
  self->note = gw_wrapping_label_new (_ (self->table->example), "dim-label");
  gtk_widget_add_css_class (title, "heading");
  gtk_widget_add_css_class (summary, "dim-label");
  gtk_widget_add_css_class (GTK_WIDGET (self->grid), "caption");
  gtk_widget_add_css_class (GTK_WIDGET (self->grid), "dim-label");
  gtk_widget_add_css_class (GTK_WIDGET (self), "table-heading");
  gtk_box_append (line, title);
  gtk_box_append (line, summary);
  gtk_box_append (line, button);
  gtk_box_append (column, GTK_WIDGET (line));
  gtk_box_append (column, self->note);
  gtk_box_append (column, GTK_WIDGET (self->grid));
  g_object_set (self, "child", column, "selectable", FALSE, "activatable", FALSE, NULL);
  return self;
}
