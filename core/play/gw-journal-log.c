/* A journal's log. An entry keeps what its text is made of, since few are ever read. */

#include "play/gw-journal-private.h"

#include "base/gw-bisect.h"
#include "behaviour/gw-behaviour-private.h"
#include "behaviour/gw-step-words.h"

#include <string.h>

/* In blocks, so that growing copies nothing and forgetting frees memory. */
#define BLOCK_ENTRIES 256
#define N_KINDS 5
#define MAX_WORDS 32
/* About what an allocation, and a variant's own fields, take. */
#define OVERHEAD_BYTES 64

typedef struct
{
  guint64 tick;
  const char *text; /* interned; but it owns that of a message */
  union
  {
    GwNode *node;
    GVariant *data; /* of an event */
  };
  GwObjectId object;
  GwObjectId sender;
  guint32 size; /* of what it owns */
  guint8 kind;
  guint8 verb;
} Entry;

struct GwJournalLog
{
  GPtrArray *blocks; /* from the one that holds `first` */
  guint64 first;
  guint64 end;
  guint n_cuts;
  guint64 counts[N_KINDS];
  gsize owned_size;
};

static Entry *
get_entry (const GwJournalLog *log, guint64 number)
{
  Entry *block = log->blocks->pdata[number / BLOCK_ENTRIES - log->first / BLOCK_ENTRIES];

  return &block[number % BLOCK_ENTRIES];
}

static guint
count_needed_blocks (const GwJournalLog *log)
{
  return (log->end + BLOCK_ENTRIES - 1) / BLOCK_ENTRIES - log->first / BLOCK_ENTRIES;
}

static gboolean
is_message (const Entry *entry)
{
  return entry->kind >= GW_ENTRY_NOTE;
}

static void
clear_entry (GwJournalLog *log, Entry *entry)
{
  log->counts[g_bit_nth_lsf (entry->kind, -1)]--;
  log->owned_size -= entry->size;
  if (is_message (entry))
    g_free ((char *) entry->text);
  else if (entry->kind == GW_ENTRY_EVENT)
    g_clear_pointer (&entry->data, g_variant_unref);
}

GwJournalLog *
gw_journal_log_new (void)
{
  GwJournalLog *log = g_new0 (GwJournalLog, 1);

  log->blocks = g_ptr_array_new_with_free_func (g_free);
  return log;
}

void
gw_journal_log_free (GwJournalLog *log)
{
  for (guint64 number = log->first; number < log->end; number++)
    clear_entry (log, get_entry (log, number));
  g_ptr_array_unref (log->blocks);
  g_free (log);
}

static GwEntryKind
get_message_kind (GwTraceKind kind)
{
  if (kind == GW_TRACE_NOTE)
    return GW_ENTRY_NOTE;
  return kind == GW_TRACE_FAILURE ? GW_ENTRY_FAILURE : GW_ENTRY_FAULT;
}

static gboolean
is_key (const Entry *entry)
{
  return entry->kind == GW_ENTRY_EVENT && entry->sender == 0 &&
         (g_str_has_prefix (entry->text, "key.") || g_str_has_prefix (entry->text, "release."));
}

/* Every agent hears every key, which would bury the rest. So a key stays in the log only if its
 * agent goes on to do something in that tick. */
void
gw_journal_log_drop_idle_keys (GwJournal *self)
{
  GwJournalLog *log = self->log;

  while (log->end > log->first && is_key (get_entry (log, log->end - 1)))
    clear_entry (log, get_entry (log, --log->end));
}

void
gw_journal_log_add (GwJournal *self, const GwTraceStep *step)
{
  GwJournalLog *log = self->log;
  Entry entry = { self->tick, .node = gw_node_get_original (step->node),
                  .object = step->agent->object };

  if (log->end > log->first && get_entry (log, log->end - 1)->object != entry.object)
    gw_journal_log_drop_idle_keys (self);

  if (step->kind == GW_TRACE_EVENT)
    {
      entry.kind = GW_ENTRY_EVENT;
      entry.text = gw_context_intern (self->context, step->event->name);
      entry.sender = step->event->sender != entry.object ? step->event->sender : 0;
      entry.data = step->event->data != NULL ? g_variant_ref (step->event->data) : NULL;
      entry.size = entry.data != NULL ? OVERHEAD_BYTES + g_variant_get_size (entry.data) : 0;
    }
  else if (step->kind & GW_TRACE_MESSAGES)
    {
      entry.kind = get_message_kind (step->kind);
      entry.text = gw_step_describe (step);
      entry.size = OVERHEAD_BYTES + strlen (entry.text);
    }
  else
    {
      entry.kind = GW_ENTRY_DECISION;
      entry.verb = gw_step_get_verb (step, &entry.text);
    }

  log->end++;
  if (log->blocks->len < count_needed_blocks (log))
    g_ptr_array_add (log->blocks, g_new (Entry, BLOCK_ENTRIES));
  *get_entry (log, log->end - 1) = entry;
  log->counts[g_bit_nth_lsf (entry.kind, -1)]++;
  log->owned_size += entry.size;
}

static guint64
find_tick (const GwJournalLog *log, guint64 tick)
{
  return GW_BISECT (i, log->first, log->end, get_entry (log, i)->tick < tick);
}

void
gw_journal_log_cut (GwJournalLog *log, guint64 tick)
{
  guint64 end = find_tick (log, tick + 1);

  log->n_cuts += end < log->end;
  while (log->end > end)
    clear_entry (log, get_entry (log, --log->end));
  g_ptr_array_set_size (log->blocks, (int) count_needed_blocks (log));
}

void
gw_journal_log_forget (GwJournalLog *log, guint64 tick)
{
  guint64 first = find_tick (log, tick);
  guint n_blocks = first / BLOCK_ENTRIES - log->first / BLOCK_ENTRIES;

  for (guint64 number = log->first; number < first; number++)
    clear_entry (log, get_entry (log, number));
  if (n_blocks > 0)
    g_ptr_array_remove_range (log->blocks, 0, n_blocks);
  log->first = first;
}

gsize
gw_journal_log_get_size (const GwJournalLog *log)
{
  return log->blocks->len * (BLOCK_ENTRIES * sizeof (Entry)) + log->owned_size;
}

/* Reading */

guint64
gw_journal_get_first (const GwJournal *self)
{
  return self->log->first;
}

guint64
gw_journal_get_end (const GwJournal *self)
{
  return self->log->end;
}

guint
gw_journal_count_cuts (const GwJournal *self)
{
  return self->log->n_cuts;
}

guint64
gw_journal_count (const GwJournal *self, guint kinds)
{
  guint64 count = 0;

  for (guint i = 0; i < N_KINDS; i++)
    count += kinds & (1U << i) ? self->log->counts[i] : 0;
  return count;
}

guint64
gw_journal_find_tick (const GwJournal *self, guint64 tick)
{
  return find_tick (self->log, tick);
}

GwJournalEntry
gw_journal_get_entry (const GwJournal *self, guint64 number)
{
  const Entry *entry;

  g_return_val_if_fail (number >= self->log->first && number < self->log->end,
                        (GwJournalEntry){ 0 });

  entry = get_entry (self->log, number);
  return (GwJournalEntry){ entry->tick, entry->object, entry->kind,
                           entry->kind != GW_ENTRY_EVENT ? entry->node : NULL };
}

static char *
describe (const GwJournal *self, const Entry *entry)
{
  const char *sender = gw_journal_get_label (self, entry->sender);

  if (is_message (entry))
    return g_strdup (entry->text);
  if (entry->kind == GW_ENTRY_DECISION)
    return gw_verb_describe (entry->verb, entry->text);
  return gw_event_describe (entry->text, *sender != '\0' ? sender : NULL, entry->data,
                            gw_recording_get_world (self->recording));
}

char *
gw_journal_describe_entry (const GwJournal *self, guint64 number)
{
  g_return_val_if_fail (number >= self->log->first && number < self->log->end, NULL);

  return describe (self, get_entry (self->log, number));
}

/* Filtering. Sets of words are bits, and most entries share their texts with many others. */

typedef struct
{
  const GwJournal *journal;
  GPtrArray *words;
  GHashTable *labels; /* by object, the words in its label */
  GHashTable *texts;  /* by an Entry, the words in the text of all that are like it */
} Search;

static guint
hash_entry (gconstpointer key)
{
  const Entry *entry = key;

  return g_direct_hash (entry->text) + entry->sender * 31 + entry->verb;
}

static gboolean
are_entries_alike (gconstpointer a, gconstpointer b)
{
  const Entry *one = a;
  const Entry *other = b;

  return one->text == other->text && one->kind == other->kind && one->verb == other->verb &&
         one->sender == other->sender;
}

static guint32
find_words (const Search *search, const char *text)
{
  g_autofree char *folded = g_utf8_casefold (text, -1);
  guint32 found = 0;

  for (guint i = 0; i < search->words->len; i++)
    found |= (guint32) (strstr (folded, search->words->pdata[i]) != NULL) << i;
  return found;
}

static guint32
search_label (Search *search, GwObjectId object)
{
  gpointer found;

  if (!g_hash_table_lookup_extended (search->labels, GUINT_TO_POINTER (object), NULL, &found))
    {
      found =
          GUINT_TO_POINTER (find_words (search, gw_journal_get_label (search->journal, object)));
      g_hash_table_insert (search->labels, GUINT_TO_POINTER (object), found);
    }
  return GPOINTER_TO_UINT (found);
}

static guint32
search_text (Search *search, Entry *entry)
{
  gboolean is_shared = entry->size == 0;
  g_autofree char *text = NULL;
  gpointer found;

  if (is_shared && g_hash_table_lookup_extended (search->texts, entry, NULL, &found))
    return GPOINTER_TO_UINT (found);

  text = describe (search->journal, entry);
  found = GUINT_TO_POINTER (find_words (search, text));
  if (is_shared)
    g_hash_table_insert (search->texts, entry, found);
  return GPOINTER_TO_UINT (found);
}

void
gw_journal_filter (
    const GwJournal *self, const GwEntryFilter *filter, guint64 from, guint64 to, GArray *numbers)
{
  g_autofree char *folded = g_utf8_casefold (filter->words != NULL ? filter->words : "", -1);
  g_auto (GStrv) pieces = g_strsplit_set (folded, " \t\r\n", -1);
  g_autoptr (GPtrArray) words = g_ptr_array_new ();
  g_autoptr (GHashTable) labels = g_hash_table_new (NULL, NULL);
  g_autoptr (GHashTable) texts = g_hash_table_new (hash_entry, are_entries_alike);
  Search search = { self, words, labels, texts };
  guint32 all;

  for (guint i = 0; pieces[i] != NULL && words->len < MAX_WORDS; i++)
    if (*pieces[i] != '\0')
      g_ptr_array_add (words, pieces[i]);
  all = (guint32) (((guint64) 1 << words->len) - 1);

  for (guint64 number = MAX (from, self->log->first); number < MIN (to, self->log->end); number++)
    {
      Entry *entry = get_entry (self->log, number);

      if ((filter->kinds & entry->kind) != 0 &&
          (filter->object == 0 || filter->object == entry->object) &&
          (all == 0 ||
           (search_label (&search, entry->object) | search_text (&search, entry)) == all))
        g_array_append_val (numbers, number);
    }
}
