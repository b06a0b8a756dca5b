#include "gw-fuzzy-grid.h"

#include <glib/gi18n-lib.h>

#include "gw-fuzzy-axes.h"

#define MAX_CELLS 225

typedef struct
{
  GtkDropDown *choice;
  GtkProgressBar *strength;
  const GwFuzzyRule *rule; /* or NULL */
  const GwFuzzyClause *conclusion;
} Cell;

struct _GwFuzzyGrid
{
  GtkBox parent_instance;

  GwFuzzyAxes *axes;
  GtkGrid *table;
  GtkLabel *note;
  GwDocument *document;
  const GwFuzzyVariable *across;
  const GwFuzzyVariable *down;
  const GwFuzzyVariable *output;
  char *headings; /* all the names that the widgets were made for */
  Cell cells[MAX_CELLS];
  guint n_cells;
  gboolean is_updating;
};

G_DEFINE_FINAL_TYPE (GwFuzzyGrid, gw_fuzzy_grid, GTK_TYPE_BOX)

/* Rules */

static const GwFuzzyClause *
find_clause (const GwFuzzyClause *clauses, guint n, const GwFuzzyVariable *variable)
{
  for (guint i = 0; i < n; i++)
    if (clauses[i].kind == GW_FUZZY_CLAUSE_IS && clauses[i].variable == variable)
      return &clauses[i];
  return NULL;
}

static gboolean
is_plain (const GwFuzzyClause *clause)
{
  return clause != NULL && clause->term != NULL && clause->n_hedges == 0;
}

/* That of a rule which asks for one term of each input, and nothing else. */
static Cell *
find_cell (GwFuzzyGrid *self, const GwFuzzyRule *rule)
{
  const GwFuzzyClause *across = find_clause (rule->conditions, rule->n_conditions, self->across);
  const GwFuzzyClause *down = find_clause (rule->conditions, rule->n_conditions, self->down);

  if (rule->n_conditions != 3 || rule->conditions[2].kind != GW_FUZZY_CLAUSE_AND ||
      !is_plain (across) || !is_plain (down))
    return NULL;
  return &self->cells[(down->term - self->down->terms) * self->across->n_terms +
                      (across->term - self->across->terms)];
}

/* Returns the number of the output's rules that have no cell. */
static guint
place_rules (GwFuzzyGrid *self)
{
  const GwFuzzySystem *system = gw_fuzzy_axes_get_system (self->axes);
  guint n_others = 0;

  for (guint i = 0; i < self->n_cells; i++)
    self->cells[i].rule = NULL;
  for (const GwFuzzyRule *rule = system->rules; rule < system->rules + system->n_rules; rule++)
    {
      const GwFuzzyClause *conclusion =
          find_clause (rule->conclusions, rule->n_conclusions, self->output);
      Cell *cell = find_cell (self, rule);

      if (is_plain (conclusion) && cell != NULL && cell->rule == NULL)
        {
          cell->rule = rule;
          cell->conclusion = conclusion;
        }
      else if (conclusion != NULL)
        n_others++;
    }
  return n_others;
}

/* After the last rule that concludes on the output, so that rules which read it come later. */
static GwNode *
add_rule (GwFuzzyGrid *self)
{
  const GwFuzzySystem *system = gw_fuzzy_axes_get_system (self->axes);

  for (guint i = system->n_rules; i-- > 0;)
    {
      const GwFuzzyRule *rule = &system->rules[i];

      if (find_clause (rule->conclusions, rule->n_conclusions, self->output) != NULL)
        return gw_node_add (gw_node_get_parent (rule->node), "rule",
                            gw_node_get_next (rule->node, NULL));
    }
  return gw_node_add (system->n_blocks > 0
                          ? system->blocks[system->n_blocks - 1].node
                          : gw_node_add (gw_document_get_root (self->document), "rules", NULL),
                      "rule", NULL);
}

static void
replace_text (const GwFuzzyRule *rule, guint start, guint end, const char *words)
{
  g_autofree char *text =
      g_strdup_printf ("%.*s%s%s", (int) start, rule->text, words, rule->text + end);

  gw_node_set (rule->node, NULL, text);
}

/* A rule keeps its weight and its other conclusions. */
static void
conclude (GwFuzzyGrid *self, guint index, const GwFuzzyTerm *term)
{
  const GwFuzzyRule *rule = self->cells[index].rule;
  const GwFuzzyClause *clause = self->cells[index].conclusion;

  if (rule == NULL && term != NULL)
    {
      g_autofree char *text = g_strdup_printf (
          "if %s is %s and %s is %s then %s is %s", self->across->name,
          self->across->terms[index % self->across->n_terms].name, self->down->name,
          self->down->terms[index / self->across->n_terms].name, self->output->name, term->name);

      gw_node_set (add_rule (self), NULL, text);
    }
  else if (rule == NULL)
    return;
  else if (term != NULL)
    replace_text (rule, clause->term_start, clause->end, term->name);
  else if (rule->n_conclusions == 1)
    gw_node_remove (rule->node);
  else if (clause == rule->conclusions)
    replace_text (rule, clause->start, clause[1].start, "");
  else
    replace_text (rule, clause[-1].end, clause->end, "");
}

static void
on_chosen (GwFuzzyGrid *self, GParamSpec *spec, GtkDropDown *choice)
{
  GwHistory *history = gw_context_get_history (gw_document_get_context (self->document));
  guint position = gtk_drop_down_get_selected (choice);
  guint index = 0;

  if (self->is_updating || position > self->output->n_terms)
    return;
  while (self->cells[index].choice != choice)
    index++;

  gw_history_begin (history, _ ("Change Rule"));
  conclude (self, index, position > 0 ? &self->output->terms[position - 1] : NULL);
  gw_history_commit (history);
  gw_fuzzy_axes_refresh (self->axes);
}

/* Widgets */

static void
add_heading (GwFuzzyGrid *self, const char *text, int column, int row)
{
  GtkWidget *label = g_object_new (GTK_TYPE_LABEL, "label", text, "tooltip-text", text, "ellipsize",
                                   PANGO_ELLIPSIZE_END, "max-width-chars", 12, "width-chars",
                                   (int) MIN (g_utf8_strlen (text, -1), 8), "xalign",
                                   column == 0 ? 1.0 : 0.5, NULL);

  gtk_widget_add_css_class (label, "heading");
  /* Level with the choice, which has its bar below it. */
  gtk_widget_set_margin_bottom (label, column == 0 ? 4 : 0);
  gtk_grid_attach (self->table, label, column, row, 1, 1);
}

/* GTK's own keeps room for a check mark, which a cell cannot spare. */
static void
show_choice (GtkListItemFactory *factory, GtkListItem *item)
{
  gtk_list_item_set_child (
      item, gtk_label_new (gtk_string_object_get_string (gtk_list_item_get_item (item))));
}

static void
add_cell (GwFuzzyGrid *self, GtkStringList *choices, guint column, guint row)
{
  const char *across = self->across->terms[column].name;
  const char *down = self->down->terms[row].name;
  g_autofree char *name = g_strdup_printf ("fuzzy-cell:%s,%s", across, down);
  g_autofree char *label = g_strdup_printf (_ ("%s when %s is %s and %s is %s"), self->output->name,
                                            self->across->name, across, self->down->name, down);
  GtkWidget *box = gtk_box_new (GTK_ORIENTATION_VERTICAL, 2);
  Cell *cell = &self->cells[self->n_cells++];
  g_autoptr (GtkListItemFactory) factory = gtk_signal_list_item_factory_new ();

  g_signal_connect (factory, "bind", G_CALLBACK (show_choice), NULL);

  cell->choice =
      g_object_new (GTK_TYPE_DROP_DOWN, "model", choices, "name", name, "hexpand", TRUE,
                    "tooltip-text", label, "show-arrow", FALSE, "factory", factory, NULL);
  cell->strength = g_object_new (GTK_TYPE_PROGRESS_BAR, "tooltip-text", _ ("Strength"), NULL);
  gtk_widget_add_css_class (GTK_WIDGET (cell->strength), "osd");
  gtk_accessible_update_property (GTK_ACCESSIBLE (cell->choice), GTK_ACCESSIBLE_PROPERTY_LABEL,
                                  label, -1);
  g_signal_connect_swapped (cell->choice, "notify::selected", G_CALLBACK (on_chosen), self);
  gtk_box_append (GTK_BOX (box), GTK_WIDGET (cell->choice));
  gtk_box_append (GTK_BOX (box), GTK_WIDGET (cell->strength));
  gtk_grid_attach (self->table, box, (int) column + 1, (int) row + 1, 1, 1);
}

static void
make_cells (GwFuzzyGrid *self)
{
  g_autoptr (GtkStringList) choices = gtk_string_list_new ((const char *[]){ "–", NULL });

  for (guint i = 0; i < self->output->n_terms; i++)
    gtk_string_list_append (choices, self->output->terms[i].name);
  for (guint column = 0; column < self->across->n_terms; column++)
    add_heading (self, self->across->terms[column].name, (int) column + 1, 0);
  for (guint row = 0; row < self->down->n_terms; row++)
    {
      add_heading (self, self->down->terms[row].name, 0, (int) row + 1);
      for (guint column = 0; column < self->across->n_terms; column++)
        add_cell (self, choices, column, row);
    }
}

static char *
list_headings (GwFuzzyGrid *self)
{
  GString *text = g_string_new (NULL);

  for (GwFuzzyAxis axis = 0; axis < GW_FUZZY_N_AXES; axis++)
    {
      const GwFuzzyVariable *variable = gw_fuzzy_axes_get (self->axes, axis);

      g_string_append_printf (text, "\n%s", variable->name);
      for (guint i = 0; i < variable->n_terms; i++)
        g_string_append_printf (text, " %s", variable->terms[i].name);
    }
  return g_string_free (text, FALSE);
}

/* The widgets, and so the focus, stay for as long as the names do. */
static void
set_headings (GwFuzzyGrid *self, const char *headings)
{
  if (g_strcmp0 (headings, self->headings) == 0)
    return;
  g_free (self->headings);
  self->headings = g_strdup (headings);
  self->n_cells = 0;
  for (GtkWidget *child; (child = gtk_widget_get_first_child (GTK_WIDGET (self->table))) != NULL;)
    gtk_grid_remove (self->table, child);
  if (headings != NULL)
    make_cells (self);
}

static void
on_moved (GwFuzzyGrid *self)
{
  const GwFuzzyResult *result = gw_fuzzy_axes_evaluate (self->axes);

  for (const Cell *cell = self->cells; cell < self->cells + self->n_cells; cell++)
    gtk_progress_bar_set_fraction (cell->strength,
                                   cell->rule != NULL && result->strengths[cell->rule->index] > 0
                                       ? result->strengths[cell->rule->index]
                                       : 0);
}

static void
show_rules (GwFuzzyGrid *self)
{
  g_autofree char *headings = list_headings (self);
  g_autoptr (GString) note = g_string_new (_ ("Each cell is a rule; choose what it concludes."));

  set_headings (self, headings);

  guint n_others = place_rules (self);

  for (const Cell *cell = self->cells; cell < self->cells + self->n_cells; cell++)
    gtk_drop_down_set_selected (
        cell->choice, cell->rule != NULL ? cell->conclusion->term - self->output->terms + 1 : 0);
  if (n_others > 0)
    g_string_append_printf (g_string_append_c (note, ' '),
                            g_dngettext (GETTEXT_PACKAGE, "%u other rule for %s fits no cell.",
                                         "%u other rules for %s fit no cell.", n_others),
                            n_others, self->output->name);
  gtk_label_set_text (self->note, note->str);
  on_moved (self);
}

static void
show_nothing (GwFuzzyGrid *self, const char *reason)
{
  set_headings (self, NULL);
  gtk_label_set_text (self->note, reason);
}

static gboolean
has_terms (const GwFuzzyVariable *variable)
{
  return variable != NULL && variable->n_terms > 0;
}

static void
on_changed (GwFuzzyGrid *self)
{
  g_autofree char *too_many =
      g_strdup_printf (_ ("These inputs have too many terms for a grid of %d cells."), MAX_CELLS);

  self->across = gw_fuzzy_axes_get (self->axes, GW_FUZZY_AXIS_ACROSS);
  self->down = gw_fuzzy_axes_get (self->axes, GW_FUZZY_AXIS_UPRIGHT);
  self->output = gw_fuzzy_axes_get (self->axes, GW_FUZZY_AXIS_OUTPUT);

  self->is_updating = TRUE;
  if (!has_terms (self->across) || !has_terms (self->down) || !has_terms (self->output))
    show_nothing (self, _ ("Add two inputs and an output, each with terms, to fill in a grid."));
  else if ((guint64) self->across->n_terms * self->down->n_terms > MAX_CELLS)
    show_nothing (self, too_many);
  else
    show_rules (self);
  self->is_updating = FALSE;
}

void
gw_fuzzy_grid_set_inputs (GwFuzzyGrid *self, const double *values, guint n_values)
{
  gw_fuzzy_axes_set_inputs (self->axes, values, n_values);
}

GtkWidget *
gw_fuzzy_grid_new (GwWorkspace *workspace, GwDocument *document)
{
  GwFuzzyGrid *self = g_object_new (GW_TYPE_FUZZY_GRID, NULL);

  self->document = document;
  gw_fuzzy_axes_follow (self->axes, workspace, document);
  return GTK_WIDGET (self);
}

static void
gw_fuzzy_grid_finalize (GObject *object)
{
  g_free (GW_FUZZY_GRID (object)->headings);
  G_OBJECT_CLASS (gw_fuzzy_grid_parent_class)->finalize (object);
}

static void
gw_fuzzy_grid_class_init (GwFuzzyGridClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->finalize = gw_fuzzy_grid_finalize;
  g_type_ensure (GW_TYPE_FUZZY_AXES);
  gtk_widget_class_set_template_from_resource (widget_class, "/app/gridwit/fuzzy/gw-fuzzy-grid.ui");
  gtk_widget_class_bind_template_child (widget_class, GwFuzzyGrid, axes);
  gtk_widget_class_bind_template_child (widget_class, GwFuzzyGrid, table);
  gtk_widget_class_bind_template_child (widget_class, GwFuzzyGrid, note);
  gtk_widget_class_bind_template_callback (widget_class, on_changed);
  gtk_widget_class_bind_template_callback (widget_class, on_moved);
}

static void
gw_fuzzy_grid_init (GwFuzzyGrid *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
}
