#include "gw-evolve-marking.h"

#include <glib/gi18n-lib.h>
#include <gridwit/tryout.h>

#include "base/gw-files.h"
#include "expr/gw-outline.h"
#include "gw-evolution.h"
#include "gw-evolve-chooser.h"
#include "gw-evolve-names.h"
#include "gw-evolve-wording.h"
#include "kit/gw-dialogs.h"
#include "kit/gw-labels.h"
#include "kit/gw-project-files.h"
#include "project/gw-project.h"

/* A chooser's evolution is the one that a drop-down picks from a list of paths, or the only one. */
#define PATHS_KEY "gw-evolutions"
#define DROP_DOWN_KEY "gw-evolution-choice"
/* Of the workspace. */
#define LAST_KEY "gw-last-evolution"
#define VALUE_KEY "value"

static gboolean
is_evolution (const char *path)
{
  return gw_file_has_suffix (path, gw_evolution_description.suffix);
}

static gboolean
is_evolution_file (const GwProjectFile *file)
{
  return is_evolution (file->path);
}

static gboolean
may_hold_numbers (const GwProjectFile *file)
{
  return file->kind == GW_FILE_PROJECT || file->kind == GW_FILE_LEVEL ||
         file->kind == GW_FILE_TEMPLATE ||
         (file->kind == GW_FILE_BEHAVIOUR && !is_evolution (file->path));
}

static GPtrArray *
list_paths (GwWorkspace *workspace, gboolean (*is_wanted) (const GwProjectFile *file))
{
  GwContext *context = gw_workspace_get_context (workspace);
  g_autoptr (GPtrArray) files =
      gw_context_list_files (context, gw_context_get_project_folder (context), NULL);
  GPtrArray *paths = g_ptr_array_new_with_free_func (g_free);

  for (guint i = 0; files != NULL && i < files->len; i++)
    if (is_wanted (files->pdata[i]))
      g_ptr_array_add (paths, g_strdup (((GwProjectFile *) files->pdata[i])->path));
  return paths;
}

static void
set_paths (GwEvolveChooser *chooser, GPtrArray *paths)
{
  g_object_set_data_full (G_OBJECT (chooser), PATHS_KEY, paths, (GDestroyNotify) g_ptr_array_unref);
}

static void
set_evolution (GwEvolveChooser *chooser, GwDocument *evolution)
{
  GPtrArray *paths = g_ptr_array_new_with_free_func (g_free);

  g_ptr_array_add (paths, g_strdup (gw_document_get_path (evolution)));
  set_paths (chooser, paths);
}

static gboolean
exists (GwContext *context, const char *path)
{
  return gw_context_find_document (context, path) != NULL ||
         gw_context_check_readable (context, path, NULL);
}

/* The root of the chooser's evolution, which is made if it is new. */
static GwNode *
open_evolution (GwEvolveChooser *chooser, GError **error)
{
  GwWorkspace *workspace = gw_evolve_chooser_get_workspace (chooser);
  GwContext *context = gw_workspace_get_context (workspace);
  GPtrArray *paths = g_object_get_data (G_OBJECT (chooser), PATHS_KEY);
  GtkDropDown *choice = g_object_get_data (G_OBJECT (chooser), DROP_DOWN_KEY);
  const char *path = paths->pdata[choice != NULL ? gtk_drop_down_get_selected (choice) : 0];
  GwDocument *document =
      exists (context, path)
          ? gw_context_open (context, path, error)
          : gw_context_create (context, path, gw_evolution_description.blank, error);

  if (document == NULL)
    return NULL;
  if (!gw_node_is (gw_document_get_root (document), "evolution"))
    {
      gw_node_set_error (gw_document_get_root (document), error, GW_ERROR_INVALID,
                         _ ("This is no evolution"));
      return NULL;
    }
  g_object_set_data_full (G_OBJECT (workspace), LAST_KEY, g_strdup (path), g_free);
  return gw_document_get_root (document);
}

static void
on_number_chosen (GtkWidget *parent, const char *answer, GtkWidget *extra)
{
  GwEvolveChooser *chooser = GW_EVOLVE_CHOOSER (extra);
  GwWorkspace *workspace = gw_evolve_chooser_get_workspace (chooser);
  GwHistory *history = gw_workspace_get_history (workspace);
  GwDocument *document = NULL;
  const char *address = gw_evolve_chooser_get_key (chooser, &document);
  g_autoptr (GError) error = NULL;
  g_autoptr (GwNumber) number = NULL;
  GwNode *root = NULL;
  GwNode *tune;

  if (!g_str_equal (answer, "choose") || address == NULL)
    return;

  number = gw_document_find_number (document, address, &error);
  if (number != NULL)
    root = open_evolution (chooser, &error);
  if (root == NULL)
    {
      gw_workspace_tell (workspace, _ ("Cannot tune it: %s"), error->message);
      return;
    }

  tune = gw_tune_find (root, number);
  if (tune == NULL)
    {
      gw_history_begin (history, _ ("Tune a Number"));
      tune = gw_tune_add (root, number);
      gw_history_commit (history);
    }
  gw_workspace_reveal (workspace, tune, FALSE);
}

static void
ask (GtkWidget *parent,
     GwEvolveChooser *chooser,
     const char *heading,
     const char *body,
     const char *verb,
     GwAnsweredFunc func)
{
  const GwAnswer answers[] = {
    { "cancel", _ ("_Cancel") },
    { "choose", verb, ADW_RESPONSE_SUGGESTED },
    { 0 },
  };

  /* A field may be made anew while the question is open, but its window stays. */
  gw_ask (GTK_WIDGET (gtk_widget_get_root (parent)), heading, body, GTK_WIDGET (chooser), answers,
          func);
}

static void
ask_to_tune (GtkWidget *parent, GwEvolveChooser *chooser)
{
  ask (parent, chooser, _ ("Tune a Number"),
       _ ("Evolution tries other values for it. Its file changes only when you apply a result."),
       _ ("_Tune"), on_number_chosen);
}

static void
offer_numbers (GwEvolveChooser *chooser, GPtrArray *numbers)
{
  for (guint i = 0; i < numbers->len; i++)
    {
      const GwNumber *number = numbers->pdata[i];
      g_autofree char *value = gw_evolve_word_number (number);

      gw_evolve_chooser_add (chooser, gw_node_get_document (number->node), number->address,
                             number->label, value);
    }
}

static void
list_numbers (GwEvolveChooser *chooser, GwDocument *document)
{
  g_autoptr (GPtrArray) numbers = gw_document_list_numbers (document);

  offer_numbers (chooser, numbers);
}

void
gw_evolve_ask_for_number (GtkWidget *parent, GwWorkspace *workspace, GwDocument *evolution)
{
  GwEvolveChooser *chooser =
      gw_evolve_chooser_new (workspace, _ ("There is no number to tune here"));
  g_autoptr (GPtrArray) paths = list_paths (workspace, may_hold_numbers);

  set_evolution (chooser, evolution);
  gw_evolve_chooser_offer_files (chooser, paths, list_numbers);
  ask_to_tune (parent, chooser);
}

static gboolean
is_at (const GwNumber *number, const GwNumberSite *site)
{
  if (site->property != NULL)
    return number->node == site->node && g_strcmp0 (number->name, site->property) == 0;
  return g_strcmp0 (number->name, site->attribute) == 0 &&
         (number->holder == site->node || number->node == site->node);
}

static GPtrArray *
list_numbers_within (GwNode *top)
{
  GPtrArray *numbers = gw_node_list_numbers (top);

  GW_FOR_EACH_DESCENDANT (node, top)
    g_ptr_array_extend_and_steal (numbers, gw_node_list_numbers (node));
  return numbers;
}

/* A value that is stored below its node is among the numbers of that node. */
static GPtrArray *
list_numbers_at (const GwNumberSite *site)
{
  if (site->is_whole)
    return list_numbers_within (site->node);

  for (GwNode *node = site->node;; node = gw_node_get_parent (node))
    {
      g_autoptr (GPtrArray) numbers = gw_node_list_numbers (node);

      for (guint i = numbers->len; i-- > 0;)
        if (!is_at (numbers->pdata[i], site))
          g_ptr_array_remove_index (numbers, i);
      if (numbers->len > 0 || gw_node_get_parent (node) == NULL)
        return g_steal_pointer (&numbers);
    }
}

/* Which literal of an expression the cursor is on, or else before. */
static guint
find_literal_at_cursor (const GwNumberSite *site)
{
  const char *text =
      site->is_whole || site->property != NULL ? NULL : gw_node_get (site->node, site->attribute);
  g_autoptr (GwOutline) outline = gw_outline_new (text != NULL ? text : "", -1);
  guint index = 0;

  for (guint i = 0; i < outline->n_words; i++)
    {
      const GwToken *token = &outline->words[i].token;

      index += token->kind == GW_TOKEN_LITERAL && token->value.type == GW_TYPE_NUMBER &&
               token->end < site->cursor;
    }
  return index;
}

/* Beside the document, and named after it. */
static char *
make_free_path (GwDocument *document)
{
  g_autofree char *folder = g_path_get_dirname (gw_document_get_path (document));
  g_autofree char *stem = gw_evolve_get_stem (gw_document_get_path (document));
  const char *suffix = gw_evolution_description.suffix;
  char *path = g_strconcat (folder, G_DIR_SEPARATOR_S, stem, suffix, NULL);

  for (guint number = 2; exists (gw_document_get_context (document), path); number++)
    {
      g_free (path);
      path = g_strdup_printf ("%s" G_DIR_SEPARATOR_S "%s-%u%s", folder, stem, number, suffix);
    }
  return path;
}

static void
offer_evolutions (GwEvolveChooser *chooser, GwDocument *tuned)
{
  GwWorkspace *workspace = gw_evolve_chooser_get_workspace (chooser);
  GPtrArray *paths = list_paths (workspace, is_evolution_file);
  const char *last = g_object_get_data (G_OBJECT (workspace), LAST_KEY);
  GtkStringList *names = gw_name_files (gw_workspace_get_context (workspace), paths);
  char *new_path = make_free_path (tuned);
  g_autofree char *new_name = g_filename_display_basename (new_path);
  GtkWidget *label = gtk_label_new_with_mnemonic (_ ("In the _evolution"));
  GtkWidget *choice;
  guint index = 0;

  if (last != NULL)
    g_ptr_array_find_with_equal_func (paths, last, g_str_equal, &index);
  g_ptr_array_add (paths, new_path);
  gtk_string_list_take (names, g_strdup_printf (_ ("New: %s"), new_name));
  choice = gtk_drop_down_new (G_LIST_MODEL (names), NULL);
  gw_drop_down_shorten (GTK_DROP_DOWN (choice));
  g_object_set (choice, "name", "tune-evolution", "selected", index, NULL);
  g_object_set (label, "mnemonic-widget", choice, "xalign", 0.0, "margin-top", 6, NULL);
  gtk_box_append (GTK_BOX (chooser), label);
  gtk_box_append (GTK_BOX (chooser), choice);
  set_paths (chooser, paths);
  g_object_set_data (G_OBJECT (chooser), DROP_DOWN_KEY, choice);
}

static gboolean
can_tune (const GwNumberSite *site)
{
  g_autoptr (GPtrArray) numbers = NULL;

  if (is_evolution (gw_document_get_path (gw_node_get_document (site->node))))
    return FALSE;
  numbers = list_numbers_at (site);
  return numbers->len > 0;
}

static void
tune_at (GtkWidget *parent, GwWorkspace *workspace, const GwNumberSite *site)
{
  GwEvolveChooser *chooser =
      gw_evolve_chooser_new (workspace, _ ("There is no number to tune here"));
  g_autoptr (GPtrArray) numbers = NULL;

  gw_field_finish_focused (parent);
  numbers = list_numbers_at (site);
  offer_numbers (chooser, numbers);
  gw_evolve_chooser_select (chooser, MIN (find_literal_at_cursor (site), numbers->len - 1));
  offer_evolutions (chooser, gw_node_get_document (site->node));
  ask_to_tune (parent, chooser);
}

const GwNumberUse gw_evolve_number_use = { N_ ("Tune…"), can_tune, tune_at };

/* The keys are "" for all expectations, the number of one, or VALUE_KEY. */
static void
list_measures (GwEvolveChooser *chooser, GwDocument *scenario)
{
  g_autoptr (GwTryout) tryout = gw_tryout_new (scenario, NULL);
  guint n_expectations = tryout != NULL ? gw_tryout_get_n_expectations (tryout) : 0;

  if (n_expectations > 1)
    gw_evolve_chooser_add (chooser, scenario, "", _ ("All its expectations are met"), NULL);
  for (guint i = 0; i < n_expectations; i++)
    {
      g_autofree char *key = g_strdup_printf ("%u", i + 1);
      g_autofree char *sentence = gw_tryout_describe_expectation (tryout, i);

      gw_evolve_chooser_add (chooser, scenario, key, sentence, NULL);
    }
  if (tryout != NULL)
    gw_evolve_chooser_add (chooser, scenario, VALUE_KEY, _ ("A value at the end of the run"), NULL);
}

static void
on_measure_chosen (GtkWidget *parent, const char *answer, GtkWidget *extra)
{
  GwEvolveChooser *chooser = GW_EVOLVE_CHOOSER (extra);
  GwWorkspace *workspace = gw_evolve_chooser_get_workspace (chooser);
  GwHistory *history = gw_workspace_get_history (workspace);
  GwDocument *scenario = NULL;
  const char *key = gw_evolve_chooser_get_key (chooser, &scenario);
  GwNode *root =
      g_str_equal (answer, "choose") && key != NULL ? open_evolution (chooser, NULL) : NULL;
  g_autofree char *stem = NULL;
  g_autofree char *reference = NULL;
  GwNode *measure;

  if (root == NULL)
    return;

  stem = gw_evolve_get_stem (gw_document_get_path (scenario));
  reference = gw_document_refer_to (gw_node_get_document (root), gw_document_get_path (scenario));
  gw_history_begin (history, _ ("Add a Measure"));
  measure = gw_evolve_add_named (root, "measure", stem);
  gw_node_set (measure, "scenario", reference);
  /* With no value it would count the runs that pass. */
  if (g_str_equal (key, VALUE_KEY))
    gw_node_set (measure, "value", "0");
  else if (*key != '\0')
    gw_node_set (measure, "expectation", key);
  if (gw_node_get (root, "fitness") == NULL)
    gw_node_set (root, "fitness", gw_node_get (gw_node_get_child (root, "measure"), "name"));
  gw_history_commit (history);
  gw_workspace_reveal (workspace, measure, FALSE);
}

void
gw_evolve_ask_for_measure (GtkWidget *parent, GwWorkspace *workspace, GwDocument *evolution)
{
  g_autoptr (GPtrArray) paths =
      gw_list_project_files (gw_workspace_get_context (workspace), GW_FILE_SCENARIO);
  GwEvolveChooser *chooser = gw_evolve_chooser_new (
      workspace, paths->len > 0
                     ? _ ("This scenario has errors")
                     : _ ("The project has no scenario yet. Make one with New, or keep a run that "
                          "you have played."));

  set_evolution (chooser, evolution);
  gw_evolve_chooser_offer_files (chooser, paths, list_measures);
  ask (parent, chooser, _ ("Add a Measure"),
       _ ("Each individual plays the scenario on several seeds. The measure is the share of runs "
          "that meet an expectation, or the mean of a value."),
       _ ("_Add"), on_measure_chosen);
}
