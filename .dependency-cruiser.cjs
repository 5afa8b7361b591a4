const forbid = (name, from, to) => ({ name, severity: 'error', from, to })

const SHOW_SCREENS = 'shows/([^/]+/screen/|screens[.]ts)'

module.exports = {
  forbidden: [
    forbid('engine-stands-alone', { path: '^src/engine' }, { path: '^src/(?!engine)' }),
    forbid('protocol-knows-only-the-engine', { path: '^src/protocol' }, { path: '^src/(?!engine|protocol)' }),
    forbid(
      'show-logic-knows-only-the-engine',
      { path: `^src/(?!${SHOW_SCREENS})shows` },
      { path: `^src/(?!engine|shows)|${SHOW_SCREENS}` },
    ),
    forbid(
      'show-screens-know-only-the-kit',
      { path: `^src/${SHOW_SCREENS}` },
      { path: '^src/(main|renderer/(?!kit))' },
    ),
    forbid(
      'only-the-catalogue-names-a-show',
      { path: '^src/(?!shows/([^/]+/|catalogue))' },
      { path: '^src/shows/[^/]+/' },
    ),
    forbid('main-knows-no-screen', { path: '^src/main' }, { path: '^src/(renderer|preload)' }),
    forbid('screens-know-no-host', { path: '^src/(renderer|preload)' }, { path: '^src/main' }),
    forbid('node-only-in-main', { path: '^src/(?!main)' }, { dependencyTypes: ['core'] }),
    forbid(
      'vue-only-in-renderer',
      { path: `^src/(?!renderer|${SHOW_SCREENS})` },
      { path: 'node_modules/(vue|pinia)/' },
    ),
    forbid('electron-only-in-desktop', { path: '^src/(?!main/desktop|preload)' }, { path: 'node_modules/electron/' }),
    forbid('nothing-imports-desktop', { path: '^src/(?!main/desktop)' }, { path: '^src/main/desktop' }),
    forbid('source-imports-only-source', { path: '^src' }, { path: '^(test|bench|scripts)/' }),
    forbid('kit-knows-no-game', { path: '^src/renderer/kit' }, { path: '^src/renderer/(?!kit)' }),
    forbid('game-knows-no-screen', { path: '^src/renderer/game' }, { path: '^src/renderer/(?!kit|game)' }),
    forbid(
      'a-screen-knows-no-other',
      { path: '^src/renderer/screens/([^/]+)/' },
      { path: '^src/renderer/screens/(?!$1/)' },
    ),
    { ...forbid('no-folder-cycles', { path: '^src/renderer/(kit|game)/[^/]+$' }, { circular: true }), scope: 'folder' },
    forbid('no-cycles', {}, { circular: true, viaOnly: { dependencyTypesNot: ['type-only'] } }),
  ],
  options: {
    doNotFollow: { path: 'node_modules' },
    tsPreCompilationDeps: true,
    enhancedResolveOptions: { exportsFields: ['exports'], conditionNames: ['import', 'require', 'node', 'default'] },
  },
}
