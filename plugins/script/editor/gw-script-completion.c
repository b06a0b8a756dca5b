#include "gw-script-completion.h"

#include "gw-script-buffer.h"
#include "gw-script-name.h"
#include "gw-script-scroll.h"

#define SUMMARY_WIDTH 48 /* characters */

/* Words are gathered from this many lines on each side of the cursor. */
#define NEARBY_LINES 500
/* On a row of the list: the GwScriptName that it shows. */
#define NAME_KEY "gw-script-name"

struct _GwScriptCompletion
{
  GObject parent_instance;

  GwWorkspace *workspace;
  GPtrArray *names;
  GRegex *words; /* or a comment or a string, to be passed over */
  GtkWidget *unfitted_list;
};

static void gw_script_completion_iface_init (GtkSourceCompletionProviderInterface *iface);

G_DEFINE_FINAL_TYPE_WITH_CODE (GwScriptCompletion,
                               gw_script_completion,
                               G_TYPE_OBJECT,
                               G_IMPLEMENT_INTERFACE (GTK_SOURCE_TYPE_COMPLETION_PROVIDER,
                                                      gw_script_completion_iface_init))

static gboolean
is_letter (gunichar character)
{
  return character == '_' || g_unichar_isalnum (character);
}

/* The name that ends at the cursor, with the tables that it is in: "math.fl". */
static void
find_typed (GtkTextBuffer *buffer, GtkTextIter *start, GtkTextIter *end)
{
  gtk_text_buffer_get_iter_at_mark (buffer, end, gtk_text_buffer_get_insert (buffer));
  *start = *end;
  for (GtkTextIter before = *end; gtk_text_iter_backward_char (&before); *start = before)
    {
      GtkTextIter table = before;

      /* Two dots join texts. */
      if (!is_letter (gtk_text_iter_get_char (&before)) &&
          (gtk_text_iter_get_char (&before) != '.' || !gtk_text_iter_backward_char (&table) ||
           gtk_text_iter_get_char (&table) == '.'))
        break;
    }
}

static void
add_words (GwScriptCompletion *self,
           GtkTextIter *start,
           GtkTextIter *end,
           GHashTable *known,
           GPtrArray *names)
{
  g_autofree char *text = gtk_text_iter_get_text (start, end);
  g_autoptr (GMatchInfo) match = NULL;

  for (g_regex_match (self->words, text, 0, &match); g_match_info_matches (match);
       g_match_info_next (match, NULL))
    {
      g_autofree char *word = g_match_info_fetch (match, 1);
      GwScriptName *name;

      if (word == NULL || *word == '\0' || g_hash_table_contains (known, word))
        continue;

      name = gw_script_name_new (GW_NAME_WORD, word, NULL, NULL);
      g_ptr_array_add (names, name);
      g_hash_table_add (known, name->name);
    }
}

/* All GwScriptNames, and the words round the one being typed. */
static GPtrArray *
list_candidates (GwScriptCompletion *self, GtkTextIter *start, GtkTextIter *end)
{
  GPtrArray *names = g_ptr_array_new_with_free_func (g_object_unref);
  g_autoptr (GHashTable) known = g_hash_table_new (g_str_hash, g_str_equal);
  GtkTextIter first = *start;
  GtkTextIter last = *end;

  for (guint i = 0; i < self->names->len; i++)
    {
      GwScriptName *name = self->names->pdata[i];

      if (name->kind != GW_NAME_TEMPLATE)
        g_ptr_array_add (names, g_object_ref (name));
      g_hash_table_add (known, name->name);
    }

  gtk_text_iter_backward_lines (&first, NEARBY_LINES);
  gtk_text_iter_forward_lines (&last, NEARBY_LINES);
  add_words (self, &first, start, known, names);
  add_words (self, end, &last, known, names);
  return names;
}

/* Whether `typed` starts a later part of the name: "see" in can_see, "flo" in math.floor. */
static gboolean
starts_part (const char *name, const char *typed)
{
  for (const char *part = strpbrk (name, "_."); part != NULL; part = strpbrk (part + 1, "_."))
    if (g_str_has_prefix (part + 1, typed))
      return TRUE;
  return FALSE;
}

/* Whether what is typed from there on is the first word in quotes. */
static gboolean
starts_text (const GtkTextIter *start)
{
  GtkSourceBuffer *buffer = GTK_SOURCE_BUFFER (gtk_text_iter_get_buffer (start));
  GtkTextIter quote = *start;

  return gtk_text_iter_backward_char (&quote) &&
         (gtk_text_iter_get_char (&quote) == '"' || gtk_text_iter_get_char (&quote) == '\'') &&
         gtk_source_buffer_iter_has_context_class (buffer, &quote, "string");
}

static void
add_quoted_matches (GwScriptCompletion *self, const char *typed, GPtrArray *matches)
{
  g_autoptr (GHashTable) offered = g_hash_table_new (g_str_hash, g_str_equal);

  for (GwVocabulary vocabulary = 0; vocabulary < GW_N_VOCABULARIES; vocabulary++)
    {
      gboolean is_event =
          vocabulary == GW_VOCABULARY_EVENTS || vocabulary == GW_VOCABULARY_WORLD_EVENTS;
      g_autoptr (GHashTable) set =
          gw_surveyor_list_names (gw_workspace_get_surveyor (self->workspace), vocabulary);
      g_autoptr (GList) words = g_list_sort (g_hash_table_get_keys (set), (GCompareFunc) strcmp);

      for (const GList *word = words; word != NULL; word = word->next)
        {
          GwScriptName *name;

          if (!g_str_has_prefix (word->data, typed) || g_str_equal (word->data, typed) ||
              g_hash_table_contains (offered, word->data))
            continue;
          name = gw_script_name_new (is_event ? GW_NAME_EVENT_TEXT : GW_NAME_OBJECT_TEXT,
                                     word->data, NULL, NULL);
          g_ptr_array_add (matches, name);
          g_hash_table_add (offered, name->name);
        }
    }
}

static GPtrArray *
list_matches (GwScriptCompletion *self, GtkSourceCompletionContext *context)
{
  gboolean was_asked = gtk_source_completion_context_get_activation (context) ==
                       GTK_SOURCE_COMPLETION_ACTIVATION_USER_REQUESTED;
  GPtrArray *matches = g_ptr_array_new_with_free_func (g_object_unref);
  g_autoptr (GPtrArray) candidates = NULL;
  g_autofree char *typed = NULL;
  GtkTextIter start, end;
  gboolean is_code;
  int n_prefixed = 0;

  find_typed (GTK_TEXT_BUFFER (gtk_source_completion_context_get_buffer (context)), &start, &end);
  /* GTK cannot place a list beside something that is off the screen. */
  if (!gw_script_is_in_sight (GTK_TEXT_VIEW (gtk_source_completion_context_get_view (context)),
                              &end))
    return matches;

  typed = gtk_text_iter_get_text (&start, &end);
  is_code = gw_script_buffer_is_code (GW_SCRIPT_BUFFER (gtk_text_iter_get_buffer (&end)), &end);
  if (!is_code && (was_asked || *typed != '\0') && starts_text (&start))
    {
      add_quoted_matches (self, typed, matches);
      return matches;
    }
  if (!was_asked && (*typed == '\0' || g_ascii_isdigit (*typed) || !is_code))
    return matches;

  candidates = list_candidates (self, &start, &end);
  for (guint i = 0; i < candidates->len; i++)
    {
      GwScriptName *name = candidates->pdata[i];

      /* After a word that is whole already, Enter must start a new line. */
      if (!was_asked && name->parameters == NULL && g_str_equal (name->name, typed))
        {
          g_ptr_array_set_size (matches, 0);
          break;
        }
      if (g_str_has_prefix (name->name, typed))
        g_ptr_array_insert (matches, n_prefixed++, g_object_ref (name));
      else if (strlen (typed) > 2 && starts_part (name->name, typed))
        g_ptr_array_add (matches, g_object_ref (name));
    }
  return matches;
}

static void
gw_script_completion_refilter (GtkSourceCompletionProvider *provider,
                               GtkSourceCompletionContext *context,
                               GListModel *model)
{
  g_autoptr (GPtrArray) matches = list_matches (GW_SCRIPT_COMPLETION (provider), context);

  g_list_store_splice (G_LIST_STORE (model), 0, g_list_model_get_n_items (model), matches->pdata,
                       matches->len);
}

/* Opened again with no rows yet, it would shrink, and newer GTK then misses its growing back. */
static void
keep_size (GtkWidget *list)
{
  GdkSurface *surface = gtk_native_get_surface (GTK_NATIVE (list));

  gtk_widget_set_size_request (list, gdk_surface_get_width (surface),
                               gdk_surface_get_height (surface));
}

static void
fit_list (GwScriptCompletion *self)
{
  g_autoptr (GtkWidget) list = g_steal_pointer (&self->unfitted_list);

  if (list != NULL && gtk_widget_get_mapped (list))
    {
      g_signal_handlers_disconnect_by_func (list, keep_size, NULL);
      g_signal_connect (list, "unmap", G_CALLBACK (keep_size), NULL);
      gtk_widget_set_size_request (list, -1, -1);
      gtk_widget_queue_resize (list);
      gtk_popover_present (GTK_POPOVER (list));
    }
}

/* GtkSourceView shows its list, and fills the rows as the next frame begins. The layout that
 * follows would leave the list at its old size, or close it for being too small. */
static void
fit_before_layout (GwScriptCompletion *self, GtkWidget *view)
{
  GdkFrameClock *clock = gtk_widget_get_frame_clock (view);

  if (clock == NULL)
    return;
  g_signal_handlers_disconnect_by_func (clock, fit_list, self);
  g_signal_connect_object (clock, "update", G_CALLBACK (fit_list), self,
                           G_CONNECT_SWAPPED | G_CONNECT_AFTER);
}

static GListModel *
gw_script_completion_populate (GtkSourceCompletionProvider *provider,
                               GtkSourceCompletionContext *context,
                               GError **error)
{
  GListModel *model = G_LIST_MODEL (g_list_store_new (GW_TYPE_SCRIPT_NAME));

  fit_before_layout (GW_SCRIPT_COMPLETION (provider),
                     GTK_WIDGET (gtk_source_completion_context_get_view (context)));
  gw_script_completion_refilter (provider, context, model);
  return model;
}

static gboolean
gw_script_completion_is_trigger (GtkSourceCompletionProvider *provider,
                                 const GtkTextIter *place,
                                 gunichar character)
{
  return character == '.';
}

static void
put_name (GtkTextBuffer *buffer, GwScriptName *offered)
{
  g_autoptr (GwScriptName) name = g_object_ref (offered);
  GtkTextIter start, end;

  find_typed (buffer, &start, &end);
  gw_script_name_insert (name, &start, &end);
}

static gboolean
is_over (GdkEvent *event, GtkWidget *widget)
{
  GtkNative *native = gtk_widget_get_native (widget);
  graphene_rect_t bounds;
  double x, y, left, top;

  gtk_native_get_surface_transform (native, &left, &top);
  return gdk_event_get_position (event, &x, &y) &&
         gtk_widget_compute_bounds (widget, GTK_WIDGET (native), &bounds) &&
         graphene_rect_contains_point (
             &bounds, &GRAPHENE_POINT_INIT ((float) (x - left), (float) (y - top)));
}

/* GtkSourceView closes its list while the button is down. GTK then ends the press on the widgets
 * beneath, which it never began on, and warns. So the press is kept from the list, and the release
 * accepts. This is no gesture, since GTK may reset those at a layout. */
static gboolean
on_row_event (GtkEventController *controller, GdkEvent *event, GtkSourceView *view)
{
  GtkWidget *row = gtk_event_controller_get_widget (controller);
  GtkSourceCompletion *completion = gtk_source_view_get_completion (view);
  GdkEventType type = gdk_event_get_event_type (event);

  if ((type != GDK_BUTTON_PRESS && type != GDK_BUTTON_RELEASE) ||
      gdk_button_event_get_button (event) != GDK_BUTTON_PRIMARY)
    return GDK_EVENT_PROPAGATE;

  if (type == GDK_BUTTON_RELEASE && is_over (event, row))
    {
      g_autoptr (GwScriptName) name = g_object_ref (g_object_get_data (G_OBJECT (row), NAME_KEY));

      /* Blocking closes the list. */
      gtk_source_completion_block_interactive (completion);
      put_name (gtk_text_view_get_buffer (GTK_TEXT_VIEW (view)), name);
      gtk_source_completion_unblock_interactive (completion);
    }
  return GDK_EVENT_STOP;
}

static void
take_clicks (GtkWidget *row, GtkSourceView *view, GwScriptName *name)
{
  if (g_object_get_data (G_OBJECT (row), NAME_KEY) == NULL)
    {
      GtkEventController *controller = gtk_event_controller_legacy_new ();

      g_signal_connect_object (controller, "event", G_CALLBACK (on_row_event), view, 0);
      gtk_widget_add_controller (row, controller);
    }
  g_object_set_data_full (G_OBJECT (row), NAME_KEY, g_object_ref (name), g_object_unref);
}

static void
queue_fitting (GwScriptCompletion *self, GtkWidget *list)
{
  GdkFrameClock *clock = gtk_widget_get_frame_clock (list);

  g_set_object (&self->unfitted_list, list);
  if (clock != NULL)
    gdk_frame_clock_request_phase (clock, GDK_FRAME_CLOCK_PHASE_UPDATE);
}

static void
gw_script_completion_display (GtkSourceCompletionProvider *provider,
                              GtkSourceCompletionContext *context,
                              GtkSourceCompletionProposal *proposal,
                              GtkSourceCompletionCell *cell)
{
  GwScriptName *name = GW_SCRIPT_NAME (proposal);
  GtkWidget *row = gtk_widget_get_ancestor (GTK_WIDGET (cell), GTK_TYPE_LIST_BOX_ROW);
  g_autofree char *markup = NULL;

  switch (gtk_source_completion_cell_get_column (cell))
    {
    case GTK_SOURCE_COMPLETION_COLUMN_TYPED_TEXT:
      markup = g_markup_printf_escaped ("%s<span alpha='65%%'>%s</span>", name->name,
                                        name->parameters != NULL ? name->parameters : "");
      gtk_source_completion_cell_set_markup (cell, markup);
      if (row == NULL)
        break;
      take_clicks (row, gtk_source_completion_context_get_view (context), name);
      queue_fitting (GW_SCRIPT_COMPLETION (provider), GTK_WIDGET (gtk_widget_get_native (row)));
      break;
    case GTK_SOURCE_COMPLETION_COLUMN_COMMENT:
      gtk_source_completion_cell_set_text (cell, name->summary);
      if (name->summary != NULL)
        g_object_set (gtk_source_completion_cell_get_widget (cell), "ellipsize",
                      PANGO_ELLIPSIZE_NONE, "wrap", TRUE, "width-chars", SUMMARY_WIDTH,
                      "max-width-chars", SUMMARY_WIDTH, NULL);
      break;
    case GTK_SOURCE_COMPLETION_COLUMN_DETAILS:
      markup = g_markup_printf_escaped ("<b>%s</b>\n%s", gw_name_kind_get_title (name->kind),
                                        name->summary != NULL ? name->summary : name->name);
      gtk_source_completion_cell_set_markup (cell, markup);
      break;
    default:
      gtk_source_completion_cell_set_text (cell, NULL);
    }
}

static void
gw_script_completion_activate (GtkSourceCompletionProvider *provider,
                               GtkSourceCompletionContext *context,
                               GtkSourceCompletionProposal *proposal)
{
  put_name (GTK_TEXT_BUFFER (gtk_source_completion_context_get_buffer (context)),
            GW_SCRIPT_NAME (proposal));
}

static void
gw_script_completion_iface_init (GtkSourceCompletionProviderInterface *iface)
{
  iface->is_trigger = gw_script_completion_is_trigger;
  iface->populate = gw_script_completion_populate;
  iface->refilter = gw_script_completion_refilter;
  iface->display = gw_script_completion_display;
  iface->activate = gw_script_completion_activate;
}

static void
gw_script_completion_finalize (GObject *object)
{
  g_clear_object (&GW_SCRIPT_COMPLETION (object)->unfitted_list);
  g_object_unref (GW_SCRIPT_COMPLETION (object)->workspace);
  g_ptr_array_unref (GW_SCRIPT_COMPLETION (object)->names);
  g_regex_unref (GW_SCRIPT_COMPLETION (object)->words);

  G_OBJECT_CLASS (gw_script_completion_parent_class)->finalize (object);
}

static void
gw_script_completion_class_init (GwScriptCompletionClass *klass)
{
  G_OBJECT_CLASS (klass)->finalize = gw_script_completion_finalize;
}

static void
gw_script_completion_init (GwScriptCompletion *self)
{
  self->words =
      g_regex_new ("--.*|\"[^\"\\n]*\"|'[^'\\n]*'|\\b([^\\W\\d]\\w*+(?:\\.\\w++)*+)", 0, 0, NULL);
}

GtkSourceCompletionProvider *
gw_script_completion_new (GwWorkspace *workspace, GPtrArray *names)
{
  GwScriptCompletion *self = g_object_new (GW_TYPE_SCRIPT_COMPLETION, NULL);

  self->workspace = g_object_ref (workspace);
  self->names = g_ptr_array_ref (names);
  return GTK_SOURCE_COMPLETION_PROVIDER (self);
}
