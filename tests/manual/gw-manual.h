/* The pages of the manual, and their blocks of code. */

#pragma once

#include "gw-test.h"

G_BEGIN_DECLS

typedef struct
{
  guint line;
  char *language; /* empty if the fence names none; NULL for a block that is only indented */
  char *note;     /* the comment on the line before it, or empty */
  char *text;
} GwManualBlock;

/* The README and all of docs/, as paths in the source tree. */
GStrv gw_manual_list_pages (void);
GArray *gw_manual_read_blocks (const char *page);
/* The first group of each match, outside blocks of code. */
GStrv gw_manual_find_in_prose (const char *path, const char *pattern);

G_END_DECLS
