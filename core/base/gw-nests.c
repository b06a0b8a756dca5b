#include "base/gw-nests.h"

#include <string.h>
#include <sys/mman.h>

#ifdef __SANITIZE_ADDRESS__
#include <sanitizer/asan_interface.h>
#else
#define ASAN_POISON_MEMORY_REGION(address, size) ((void) (size))
#define ASAN_UNPOISON_MEMORY_REGION(address, size) ((void) (size))
#endif

#define N_UNITS (GW_NEST_SIZE / GW_NEST_UNIT)
#define CACHE_LINE 64
#define FIRST_ROW_SIZE ((gsize) 16 * 1024)
#define HUGE_PAGE ((gsize) 2 * 1024 * 1024)

G_STATIC_ASSERT (N_UNITS < 64 && sizeof (GwNest) <= GW_NEST_UNIT);

struct GwNests
{
  GPtrArray *rows;
  gsize row_size; /* of the last */
  gsize used;     /* of that */
  GwNest *first_free;
};

GwNests *
gw_nests_new (void)
{
  GwNests *self = g_new0 (GwNests, 1);

  self->rows = g_ptr_array_new_with_free_func (g_aligned_free);
  return self;
}

void
gw_nests_free (GwNests *self)
{
  g_ptr_array_unref (self->rows);
  g_free (self);
}

/* Rows grow, so that a small world stays small. */
static void
add_row (GwNests *self)
{
  gsize size = CLAMP (2 * self->row_size, FIRST_ROW_SIZE, HUGE_PAGE);
  gpointer row = g_aligned_alloc (1, size, size == HUGE_PAGE ? HUGE_PAGE : CACHE_LINE);

#ifdef MADV_HUGEPAGE
  /* With small pages, the processor would look one up for every other agent. */
  if (size == HUGE_PAGE)
    madvise (row, size, MADV_HUGEPAGE);
#endif
  g_ptr_array_add (self->rows, row);
  self->row_size = size;
  self->used = 0;
}

GwNest *
gw_nests_take (GwNests *self)
{
  GwNest *nest = self->first_free;

  if (nest != NULL)
    self->first_free = nest->next_free;
  else
    {
      if (self->used + GW_NEST_SIZE > self->row_size)
        add_row (self);
      nest = (GwNest *) ((char *) self->rows->pdata[self->rows->len - 1] + self->used);
      self->used += GW_NEST_SIZE;
    }

  *nest = (GwNest){ .taken = 1 };
  ASAN_POISON_MEMORY_REGION (nest + 1, GW_NEST_SIZE - sizeof *nest);
  return nest;
}

void
gw_nests_give_back (GwNests *self, GwNest *nest)
{
  g_assert (nest->taken == 1);
  nest->next_free = self->first_free;
  self->first_free = nest;
}

static guint64
get_mask (gsize first, gsize count)
{
  return ((G_GUINT64_CONSTANT (1) << count) - 1) << first;
}

/* The first of so many free units in a row, or 0. */
static gsize
find_room (const GwNest *nest, gsize count)
{
  guint64 starts = ~nest->taken & get_mask (0, N_UNITS);

  for (gsize i = 1; i < count && starts != 0; i++)
    starts &= starts >> 1;
  return starts != 0 ? __builtin_ctzll (starts) : 0;
}

gpointer
gw_nest_alloc (GwNest *nest, gsize size)
{
  gsize count = (MAX (size, 1) - 1) / GW_NEST_UNIT + 1;
  gsize first = nest != NULL ? find_room (nest, count) : 0;
  char *block;

  if (first == 0)
    return g_malloc0 (size);

  block = (char *) nest + first * GW_NEST_UNIT;
  nest->taken |= get_mask (first, count);
  nest->ends |= get_mask (first + count - 1, 1);
  ASAN_UNPOISON_MEMORY_REGION (block, size);
  return memset (block, 0, size);
}

void
gw_nest_free (GwNest *nest, gpointer block)
{
  gsize first = ((guintptr) block - (guintptr) nest) / GW_NEST_UNIT;
  gsize count;

  if (nest == NULL || first >= N_UNITS)
    {
      g_free (block);
      return;
    }

  count = __builtin_ctzll (nest->ends >> first) + 1;
  nest->taken &= ~get_mask (first, count);
  nest->ends &= ~get_mask (first, count);
  ASAN_POISON_MEMORY_REGION (block, count * GW_NEST_UNIT);
}
