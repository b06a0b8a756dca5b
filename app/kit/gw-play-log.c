#include "kit/gw-play-log.h"

#include "document/gw-originals.h"
#include "project/gw-project.h"

struct GwPlayLog
{
  GQueue entries;
  GHashTable *links; /* each line, to its link there */
  guint64 count;
  guint64 n_failures;
};

static void
entry_free (gpointer data)
{
  GwLogEntry *entry = data;

  g_free (entry->line);
  g_free (entry);
}

GwPlayLog *
gw_play_log_new (void)
{
  GwPlayLog *self = g_new0 (GwPlayLog, 1);

  self->links = g_hash_table_new (g_str_hash, g_str_equal);
  return self;
}

void
gw_play_log_free (GwPlayLog *self)
{
  g_hash_table_unref (self->links);
  g_queue_clear_full (&self->entries, entry_free);
  g_free (self);
}

/* A behaviour that is compiled from a text takes its nodes with it when it ends. */
static GwNode *
get_lasting_node (const GwNode *node)
{
  GwDocument *document = node != NULL ? gw_node_get_document (node) : NULL;

  if (document == NULL || document != gw_context_find_document (gw_document_get_context (document),
                                                                gw_document_get_path (document)))
    return NULL;
  return gw_node_get_original (node);
}

/* A flood of notes does not push a failure out. */
static void
drop_oldest (GwPlayLog *self)
{
  GList *link = self->entries.tail;
  GwLogEntry *entry;

  while (link != NULL && ((GwLogEntry *) link->data)->kind != GW_LOG_NOTE)
    link = link->prev;
  entry = link != NULL ? link->data : g_queue_peek_tail (&self->entries);

  g_queue_delete_link (&self->entries, g_hash_table_lookup (self->links, entry->line));
  g_hash_table_remove (self->links, entry->line);
  entry_free (entry);
}

void
gw_play_log_add (GwPlayLog *self, const GwLogMessage *message)
{
  GList *link = g_hash_table_lookup (self->links, message->line);
  GwLogEntry *entry;

  if (link != NULL)
    {
      entry = link->data;
      g_queue_unlink (&self->entries, link);
      g_queue_push_head_link (&self->entries, link);
    }
  else
    {
      if (self->entries.length == GW_PLAY_LOG_LIMIT)
        drop_oldest (self);
      entry = g_new (GwLogEntry, 1);
      *entry =
          (GwLogEntry){ message->kind, g_strdup (message->line), get_lasting_node (message->node) };
      g_queue_push_head (&self->entries, entry);
      g_hash_table_insert (self->links, entry->line, self->entries.head);
    }

  entry->count++;
  entry->object = gw_agent_get_object (message->agent);
  entry->time = gw_agent_get_time (message->agent);
  self->count++;
  self->n_failures += message->kind != GW_LOG_NOTE;
}

const GQueue *
gw_play_log_get_entries (const GwPlayLog *self)
{
  return &self->entries;
}

guint64
gw_play_log_get_count (const GwPlayLog *self)
{
  return self->count;
}

guint64
gw_play_log_get_n_failures (const GwPlayLog *self)
{
  return self->n_failures;
}
