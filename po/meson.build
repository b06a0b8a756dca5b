i18n.gettext('gridwit', preset: 'glib')
