#include "gw-log-model.h"

#define NUMBER_KEY "gw-number"
#define ENTRIES_AT_A_TIME 1000
#define SLICE (8 * G_TIME_SPAN_MILLISECOND)

struct _GwLogModel
{
  GObject parent_instance;

  GwDebugger *debugger;
  GwEntryFilter filter;
  char *words;
  GArray *numbers;
  guint64 searched; /* up to just before this entry */
  guint n_cuts;
  guint search_source;
};

static GType
get_item_type (GListModel *model)
{
  return G_TYPE_OBJECT;
}

static guint
get_n_items (GListModel *model)
{
  return GW_LOG_MODEL (model)->numbers->len;
}

static gpointer
get_item (GListModel *model, guint position)
{
  const GArray *numbers = GW_LOG_MODEL (model)->numbers;
  GObject *item;

  if (position >= numbers->len)
    return NULL;

  item = g_object_new (G_TYPE_OBJECT, NULL);
  g_object_set_data_full (item, NUMBER_KEY,
                          g_memdup2 (&g_array_index (numbers, guint64, position), sizeof (guint64)),
                          g_free);
  return item;
}

static void
init_list_model (GListModelInterface *iface)
{
  iface->get_item_type = get_item_type;
  iface->get_n_items = get_n_items;
  iface->get_item = get_item;
}

G_DEFINE_FINAL_TYPE_WITH_CODE (GwLogModel,
                               gw_log_model,
                               G_TYPE_OBJECT,
                               G_IMPLEMENT_INTERFACE (G_TYPE_LIST_MODEL, init_list_model))

static guint
count_below (GwLogModel *self, guint64 number)
{
  guint low = 0;
  guint high = self->numbers->len;

  while (low < high)
    {
      guint middle = low + (high - low) / 2;

      if (g_array_index (self->numbers, guint64, middle) < number)
        low = middle + 1;
      else
        high = middle;
    }
  return low;
}

static void
drop_first (GwLogModel *self, guint count)
{
  if (count == 0)
    return;
  g_array_remove_range (self->numbers, 0, count);
  g_list_model_items_changed (G_LIST_MODEL (self), 0, count, 0);
}

static void
start_over (GwLogModel *self)
{
  self->searched = 0;
  drop_first (self, self->numbers->len);
}

static void
search_on (gpointer data)
{
  GW_LOG_MODEL (data)->search_source = 0;
  gw_log_model_update (data);
}

void
gw_log_model_update (GwLogModel *self)
{
  const GwJournal *journal = gw_debugger_get_journal (self->debugger);
  gint64 deadline = g_get_monotonic_time () + SLICE;
  guint n_before;

  g_clear_handle_id (&self->search_source, g_source_remove);
  if (journal == NULL)
    return;

  if (gw_journal_count_cuts (journal) != self->n_cuts)
    start_over (self);
  self->n_cuts = gw_journal_count_cuts (journal);
  drop_first (self, count_below (self, gw_journal_get_first (journal)));
  self->searched = MAX (self->searched, gw_journal_get_first (journal));

  n_before = self->numbers->len;
  while (self->searched < gw_journal_get_end (journal) && self->search_source == 0)
    {
      guint64 to = MIN (self->searched + ENTRIES_AT_A_TIME, gw_journal_get_end (journal));

      gw_journal_filter (journal, &self->filter, self->searched, to, self->numbers);
      self->searched = to;
      if (to < gw_journal_get_end (journal) && g_get_monotonic_time () > deadline)
        self->search_source = g_idle_add_once (search_on, self);
    }
  if (self->numbers->len > n_before)
    g_list_model_items_changed (G_LIST_MODEL (self), n_before, 0, self->numbers->len - n_before);
  if (self->search_source == 0)
    g_signal_emit_by_name (self, "caught-up");
}

gboolean
gw_log_model_is_searching (GwLogModel *self)
{
  return self->search_source != 0;
}

void
gw_log_model_set_filter (GwLogModel *self, const GwEntryFilter *filter)
{
  if (filter->object == self->filter.object && filter->kinds == self->filter.kinds &&
      g_strcmp0 (filter->words, self->words) == 0)
    return;

  g_free (self->words);
  self->words = g_strdup (filter->words);
  self->filter = (GwEntryFilter){ filter->object, filter->kinds, self->words };
  start_over (self);
}

gboolean
gw_log_model_get_number (GwLogModel *self, GObject *item, guint64 *number)
{
  const GwJournal *journal = gw_debugger_get_journal (self->debugger);

  if (item == NULL || journal == NULL)
    return FALSE;
  *number = *(const guint64 *) g_object_get_data (item, NUMBER_KEY);
  return *number >= gw_journal_get_first (journal) && *number < gw_journal_get_end (journal);
}

guint
gw_log_model_count_until (GwLogModel *self, guint64 tick)
{
  const GwJournal *journal = gw_debugger_get_journal (self->debugger);

  return journal != NULL ? count_below (self, gw_journal_find_tick (journal, tick + 1)) : 0;
}

GwLogModel *
gw_log_model_new (GwDebugger *debugger)
{
  GwLogModel *self = g_object_new (GW_TYPE_LOG_MODEL, NULL);

  self->debugger = g_object_ref (debugger);
  g_signal_connect_object (debugger, "journal-changed", G_CALLBACK (start_over), self,
                           G_CONNECT_SWAPPED);
  return self;
}

static void
gw_log_model_finalize (GObject *object)
{
  GwLogModel *self = GW_LOG_MODEL (object);

  g_clear_handle_id (&self->search_source, g_source_remove);
  g_array_unref (self->numbers);
  g_free (self->words);
  g_object_unref (self->debugger);

  G_OBJECT_CLASS (gw_log_model_parent_class)->finalize (object);
}

static void
gw_log_model_class_init (GwLogModelClass *klass)
{
  G_OBJECT_CLASS (klass)->finalize = gw_log_model_finalize;
  g_signal_new ("caught-up", GW_TYPE_LOG_MODEL, G_SIGNAL_RUN_LAST, 0, NULL, NULL, NULL, G_TYPE_NONE,
                0);
}

static void
gw_log_model_init (GwLogModel *self)
{
  self->numbers = g_array_new (FALSE, FALSE, sizeof (guint64));
  self->filter.kinds = GW_ENTRY_ANY;
}
