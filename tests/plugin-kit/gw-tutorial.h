/* The tests follow the tutorial, so that it stays true. */

#pragma once

#include "gw-test.h"

/* Its first block of code in that language; freed when the test ends. */
static inline const char *
gw_tutorial_get_block (const char *language)
{
  g_autofree char *fence = g_strdup_printf ("```%s\n", language);
  const char *start = strstr (gw_test_read (gw_test_source ("docs/plugins/tutorial.md")), fence);
  char *block;

  g_assert_nonnull (start);
  start += strlen (fence);
  block = g_strndup (start, strstr (start, "```") - start);
  g_test_queue_free (block);
  return block;
}
