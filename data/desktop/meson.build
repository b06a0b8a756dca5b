desktop_files = []
foreach suffix, folder : {'.desktop': 'applications', '.metainfo.xml': 'metainfo', '.xml': 'mime/packages'}
  desktop_files += i18n.merge_file(
    input: application_id + suffix + '.in',
    output: application_id + suffix,
    type: suffix == '.desktop' ? 'desktop' : 'xml',
    po_dir: meson.project_source_root() / 'po',
    install: true,
    install_dir: get_option('datadir') / folder,
  )
endforeach

import('gnome').post_install(gtk_update_icon_cache: true, update_desktop_database: true, update_mime_database: true)
