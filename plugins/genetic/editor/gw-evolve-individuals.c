#include "gw-evolve-individuals.h"

#include <glib/gi18n-lib.h>
#include <math.h>

#include "gw-evolve-wording.h"

#define COLUMN_KEY "gw-column"
#define MAX_GENE_COLUMNS 16
#define MAX_SHOWN_VALUES 24
#define CELL_CHARACTERS 40

/* After these come the measures, and then the genes. */
enum
{
  COLUMN_PLACE,
  COLUMN_FITNESS,
  COLUMN_MEASURES,
};

struct _GwEvolveIndividuals
{
  AdwBin parent_instance;

  GtkColumnView *view;
  GtkColumnViewColumn *place_column;
  /* Blank strings, one for each row: a new generation only rewrites the cells, so that the
   * selection, the focus and the scrolling stay. */
  GtkStringList *rows;
  GtkSingleSelection *selection;
  GHashTable *cells; /* the GtkListItems that are bound */

  GwEvolveRun *run;
  gboolean lists_champions;
  gboolean lists_lost_best; /* above the population, which has no elite to keep it */
};

G_DEFINE_FINAL_TYPE (GwEvolveIndividuals, gw_evolve_individuals, ADW_TYPE_BIN)

static guint changed_signal;
static guint activated_signal;

static guint
count_rows (GwEvolveIndividuals *self)
{
  GPtrArray *population = self->run != NULL ? gw_evolve_run_get_population (self->run) : NULL;

  if (population == NULL)
    return 0;
  return self->lists_champions ? gw_evolve_run_get_history (self->run)->len
                               : population->len + self->lists_lost_best;
}

static const GwIndividual *
get_individual (GwEvolveIndividuals *self, guint row)
{
  if (row >= count_rows (self))
    return NULL;
  if (self->lists_champions)
    return g_array_index (gw_evolve_run_get_history (self->run), GwGenerationStats, row).champion;
  if (self->lists_lost_best && row == 0)
    return gw_evolve_run_get_best (self->run);
  return gw_evolve_run_get_population (self->run)->pdata[row - self->lists_lost_best];
}

/* One that is the fitness would only repeat that column. */
static guint
count_listed_measures (const GwEvolution *evolution)
{
  return evolution->is_lone_measure ? 0 : evolution->tuning->measures->len;
}

static char *
word_cell (GwEvolveIndividuals *self, guint row, guint column)
{
  const GwIndividual *individual = get_individual (self, row);
  const GwEvolution *evolution;
  const GwGene *gene;
  guint n_measures;

  if (column == COLUMN_PLACE)
    return self->lists_lost_best && row == 0
               ? g_strdup (_ ("Best ever"))
               : g_strdup_printf ("%u", row + 1 - self->lists_lost_best);
  if (individual == NULL)
    return g_strdup (column == COLUMN_FITNESS ? _ ("Not kept") : "");
  if (column == COLUMN_FITNESS)
    return gw_evolve_word_value (individual->fitness);

  evolution = gw_evolve_run_get_evolution (self->run);
  n_measures = count_listed_measures (evolution);
  if (column - COLUMN_MEASURES < n_measures)
    return gw_evolve_word_value (individual->measures[column - COLUMN_MEASURES]);
  gene = &evolution->genes.genes[column - COLUMN_MEASURES - n_measures];
  return gw_evolve_word_values (individual->values + gene->offset, gene->count, MAX_SHOWN_VALUES);
}

static void
fill_cell (gpointer cell, gpointer unused, gpointer self)
{
  g_autofree char *text = word_cell (self, gtk_list_item_get_position (cell),
                                     GPOINTER_TO_UINT (g_object_get_data (cell, COLUMN_KEY)));

  gtk_label_set_text (GTK_LABEL (gtk_list_item_get_child (cell)), text);
}

static void
set_up_cell (GObject *factory, GtkListItem *cell)
{
  GtkWidget *label = g_object_new (GTK_TYPE_LABEL, "xalign", 0.0, "ellipsize", PANGO_ELLIPSIZE_END,
                                   "max-width-chars", CELL_CHARACTERS, NULL);

  gtk_widget_add_css_class (label, "numeric");
  g_object_set_data (G_OBJECT (cell), COLUMN_KEY, g_object_get_data (factory, COLUMN_KEY));
  gtk_list_item_set_child (cell, label);
}

static void
bind_cell (GwEvolveIndividuals *self, GtkListItem *cell)
{
  g_hash_table_add (self->cells, cell);
  fill_cell (cell, NULL, self);
}

static void
unbind_cell (GwEvolveIndividuals *self, GtkListItem *cell)
{
  g_hash_table_remove (self->cells, cell);
}

static GtkColumnViewColumn *
add_column (GwEvolveIndividuals *self, const char *title)
{
  guint index = g_list_model_get_n_items (gtk_column_view_get_columns (self->view));
  GtkListItemFactory *factory = gtk_signal_list_item_factory_new ();
  g_autoptr (GtkColumnViewColumn) column = NULL;

  g_object_set_data (G_OBJECT (factory), COLUMN_KEY, GUINT_TO_POINTER (index));
  g_object_connect (factory, "signal::setup", set_up_cell, NULL, "swapped-signal::bind", bind_cell,
                    self, "swapped-signal::unbind", unbind_cell, self, NULL);
  column = gtk_column_view_column_new (title, factory);
  gtk_column_view_column_set_expand (column, index != COLUMN_PLACE);
  gtk_column_view_append_column (self->view, column);
  return column;
}

static void
make_columns (GwEvolveIndividuals *self, const GwEvolution *evolution)
{
  GListModel *columns = gtk_column_view_get_columns (self->view);
  const GArray *measures = evolution->tuning->measures;

  while (g_list_model_get_n_items (columns) > COLUMN_MEASURES)
    {
      g_autoptr (GtkColumnViewColumn) column = g_list_model_get_item (columns, COLUMN_MEASURES);

      gtk_column_view_remove_column (self->view, column);
    }
  for (guint i = 0; i < count_listed_measures (evolution); i++)
    add_column (self, g_array_index (measures, GwMeasure, i).name);
  for (guint i = 0; i < MIN (evolution->genes.n_genes, MAX_GENE_COLUMNS); i++)
    add_column (self, evolution->genes.genes[i].name);
}

static void
set_n_rows (GwEvolveIndividuals *self, guint n_rows)
{
  guint n_present = g_list_model_get_n_items (G_LIST_MODEL (self->rows));
  guint n_kept = MIN (n_rows, n_present);
  g_autofree const char **blanks = g_new0 (const char *, n_rows - n_kept + 1);

  for (guint i = 0; i < n_rows - n_kept; i++)
    blanks[i] = "";
  gtk_string_list_splice (self->rows, n_kept, n_present - n_kept, blanks);
}

void
gw_evolve_individuals_refresh (GwEvolveIndividuals *self)
{
  GPtrArray *population = gw_evolve_run_get_population (self->run);

  self->lists_lost_best = !self->lists_champions && population != NULL &&
                          gw_evolve_run_get_best (self->run)->fitness !=
                              ((GwIndividual *) population->pdata[0])->fitness &&
                          !isnan (gw_evolve_run_get_best (self->run)->fitness);
  gtk_column_view_column_set_title (self->place_column,
                                    self->lists_champions ? _ ("Generation") : _ ("Rank"));
  set_n_rows (self, count_rows (self));
  g_hash_table_foreach (self->cells, fill_cell, self);
  g_signal_emit (self, changed_signal, 0);
}

void
gw_evolve_individuals_show_generation (GwEvolveIndividuals *self, guint generation)
{
  guint row = generation > 0 ? generation - 1 : 0;
  GtkWidget *list = gtk_widget_get_last_child (GTK_WIDGET (self->view));

  self->lists_champions = generation > 0;
  gw_evolve_individuals_refresh (self);
  if (row >= count_rows (self))
    return;
  gtk_single_selection_set_selected (self->selection, row);
  /* Before GTK 4.12 only the list within a column view can scroll to a row. */
  gtk_widget_activate_action (list, "list.scroll-to-item", "u", row);
}

void
gw_evolve_individuals_set_run (GwEvolveIndividuals *self, GwEvolveRun *run)
{
  set_n_rows (self, 0);
  g_set_object (&self->run, run);
  make_columns (self, gw_evolve_run_get_evolution (run));
  gw_evolve_individuals_show_generation (self, 0);
}

guint
gw_evolve_individuals_get_generation (GwEvolveIndividuals *self)
{
  guint row = gtk_single_selection_get_selected (self->selection);

  return self->lists_champions && row < count_rows (self) ? row + 1 : 0;
}

const GwIndividual *
gw_evolve_individuals_get_selected (GwEvolveIndividuals *self)
{
  return get_individual (self, gtk_single_selection_get_selected (self->selection));
}

char *
gw_evolve_individuals_name_selected (GwEvolveIndividuals *self)
{
  guint row = gtk_single_selection_get_selected (self->selection);

  if (self->lists_champions)
    return g_strdup_printf (_ ("The best of generation %u"), row + 1);
  if (row == 0)
    return g_strdup (_ ("The best individual"));
  return g_strdup_printf (_ ("Rank %u of generation %u"), row + 1 - self->lists_lost_best,
                          gw_evolve_run_get_history (self->run)->len);
}

static void
on_selected (GwEvolveIndividuals *self)
{
  g_signal_emit (self, changed_signal, 0);
}

static void
on_activated (GwEvolveIndividuals *self)
{
  g_signal_emit (self, activated_signal, 0);
}

static void
gw_evolve_individuals_dispose (GObject *object)
{
  GwEvolveIndividuals *self = GW_EVOLVE_INDIVIDUALS (object);

  g_signal_handlers_disconnect_by_data (self->selection, self);
  G_OBJECT_CLASS (gw_evolve_individuals_parent_class)->dispose (object);
}

static void
gw_evolve_individuals_finalize (GObject *object)
{
  GwEvolveIndividuals *self = GW_EVOLVE_INDIVIDUALS (object);

  g_clear_object (&self->run);
  g_object_unref (self->selection);
  g_hash_table_unref (self->cells);
  G_OBJECT_CLASS (gw_evolve_individuals_parent_class)->finalize (object);
}

static void
gw_evolve_individuals_class_init (GwEvolveIndividualsClass *klass)
{
  G_OBJECT_CLASS (klass)->dispose = gw_evolve_individuals_dispose;
  G_OBJECT_CLASS (klass)->finalize = gw_evolve_individuals_finalize;
  changed_signal = g_signal_new ("changed", GW_TYPE_EVOLVE_INDIVIDUALS, G_SIGNAL_RUN_LAST, 0, NULL,
                                 NULL, NULL, G_TYPE_NONE, 0);
  activated_signal = g_signal_new ("activated", GW_TYPE_EVOLVE_INDIVIDUALS, G_SIGNAL_RUN_LAST, 0,
                                   NULL, NULL, NULL, G_TYPE_NONE, 0);
}

static void
gw_evolve_individuals_init (GwEvolveIndividuals *self)
{
  self->cells = g_hash_table_new (NULL, NULL);
  self->rows = gtk_string_list_new (NULL);
  self->selection = gtk_single_selection_new (G_LIST_MODEL (self->rows));
  self->view =
      g_object_new (GTK_TYPE_COLUMN_VIEW, "model", self->selection, "reorderable", FALSE, NULL);
  gtk_widget_add_css_class (GTK_WIDGET (self->view), "data-table");
  gtk_accessible_update_property (GTK_ACCESSIBLE (self->view), GTK_ACCESSIBLE_PROPERTY_LABEL,
                                  _ ("Individuals"), -1);
  self->place_column = add_column (self, _ ("Rank"));
  add_column (self, _ ("Fitness"));
  adw_bin_set_child (ADW_BIN (self), g_object_new (GTK_TYPE_SCROLLED_WINDOW, "child", self->view,
                                                   "min-content-height", 80, NULL));
  g_signal_connect_swapped (self->selection, "notify::selected", G_CALLBACK (on_selected), self);
  g_signal_connect_swapped (self->view, "activate", G_CALLBACK (on_activated), self);
}
