/* Which states, transitions and branches were reached. It refers to no context. */

#pragma once

#include <gridwit/plugin.h>

G_BEGIN_DECLS

typedef struct
{
  char *address; /* for gw_document_find_address(); in plain text, go by the line */
  guint line;
  char *kind;  /* translated: "State", "Transition" */
  char *label; /* "Chase", "Chase → Flee (power.on)" */
  gboolean is_edge;
  gboolean reached;
} GwCoveredPart;

typedef struct
{
  char *path;       /* absolute */
  GPtrArray *parts; /* GwCoveredParts, by line */
  guint n_reached;
} GwCoveredFile;

typedef struct GwCoverage GwCoverage;

GwCoverage *gw_coverage_new (void);
void gw_coverage_free (GwCoverage *coverage);

/* Lists the parts of all the project's behaviours that compile. */
void gw_coverage_add_project (GwCoverage *coverage, GwContext *context);
/* Notes that a part of a program, with its document still open, was reached. */
void gw_coverage_reach (GwCoverage *coverage, const GwPart *part);
/* Notes what `other` has reached. */
void gw_coverage_merge (GwCoverage *coverage, const GwCoverage *other);

/* The GwCoveredFiles that are listed, by path. */
const GPtrArray *gw_coverage_get_files (GwCoverage *coverage);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (GwCoverage, gw_coverage_free)

G_END_DECLS
