# Coverage of the harness would only distract the fuzzer.
fuzz_args = [
  '-DGW_SOURCE_FOLDER="@0@"'.format(meson.project_source_root()),
  cc.get_supported_arguments('-fno-sanitize=fuzzer-no-link'),
]
fuzz_targets = static_library(
  'fuzz-targets',
  'gw-fuzz-behaviours.c',
  'gw-fuzz-documents.c',
  'gw-fuzz-expressions.c',
  'gw-fuzz-files.c',
  'gw-fuzz-levels.c',
  'gw-fuzz-play.c',
  'gw-fuzz-saves.c',
  'gw-fuzz-targets.c',
  c_args: fuzz_args,
  dependencies: table_dep,
)

test(
  'fuzz-inputs',
  executable('test-fuzz-inputs', 'test-inputs.c', c_args: fuzz_args, link_with: fuzz_targets, dependencies: test_support_dep),
  suite: 'core',
  depends: plugin_modules,
  kwargs: test_options,
)

# Only clang can link it; ./dev fuzz does.
executable(
  'fuzz',
  'fuzz.c',
  'gw-lexicon.c',
  'gw-mutate-save.c',
  'gw-mutate-text.c',
  'gw-mutate-xml.c',
  c_args: fuzz_args,
  link_args: '-fsanitize=fuzzer',
  link_with: fuzz_targets,
  dependencies: [gridwit_private_dep, core_deps],
  build_by_default: false,
)
