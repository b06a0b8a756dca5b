catalogues = i18n.gettext('gridwit', preset: 'glib')[0]
