/* A graph is cut into square chunks, and each chunk into parts: cells that are joined within it by
 * steps that go both ways. An edit has only its own chunks cut up again. The parts are few, so the
 * regions are then found afresh from the steps and links between them. */

#pragma once

#include "path/gw-digraph.h"
#include "path/gw-graph-private.h"
#include "path/gw-regions.h"

G_BEGIN_DECLS

#define GW_CHUNK_SIDE 32

typedef struct
{
  guint32 first; /* index */
  guint32 size;
} GwPart;

/* A step from one part to another. */
typedef struct
{
  guint32 chunk; /* that it leads to */
  guint16 from;  /* labels */
  guint16 to;
} GwPassage;

typedef struct
{
  GArray *parts;    /* GwParts, in the order of their first cells */
  GArray *passages; /* GwPassages, those within the chunk first */
  guint n_inner_passages;
  guint first_part; /* among those of all chunks */
  bool has_stale_parts;
  bool has_stale_passages;
} GwChunk;

struct GwRegions
{
  GMutex lock;
  _Atomic guint64 revision; /* of the view, when it last caught up */

  int columns;
  int rows;
  GwChunk *chunks; /* NULL until first needed */
  guint16 *labels; /* each cell's part in its chunk, from 1; 0 where the body does not fit */

  guint32 *of_parts;
  guint32 *sizes;
  GwDigraph ways; /* between regions, 0 among them */
};

/* Brings the chunks up to date with the graph's view. */
void gw_regions_update_chunks (GwRegions *self, GwGraph *graph);
/* Up to date. */
const GwRegions *gw_graph_get_regions (GwGraph *graph);

static inline guint
gw_regions_find_chunk (const GwRegions *self, int x, int y)
{
  return (guint) y / GW_CHUNK_SIDE * self->columns + (guint) x / GW_CHUNK_SIDE;
}

static inline guint
gw_regions_get (const GwRegions *self, const GwChunk *chunk, guint label)
{
  return label != 0 ? self->of_parts[chunk->first_part + label - 1] : 0;
}

G_END_DECLS
