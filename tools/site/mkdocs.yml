# The manual as a site. `cargo xtask site` builds it, and hooks.py supplies its pages.
site_name: Conatus
site_description: Gives game characters a life of their own.
docs_dir: assets
hooks: [hooks.py]

strict: true
validation:
  omitted_files: warn
  absolute_links: warn
  unrecognized_links: warn
  anchors: warn

theme:
  name: material
  # Nothing may come from another host.
  font: false
  icon:
    logo: material/account-group
  palette:
    - { media: "(prefers-color-scheme: light)", scheme: default, primary: teal }
    - { media: "(prefers-color-scheme: dark)", scheme: slate, primary: teal }
  features: [content.code.copy, navigation.footer, navigation.indexes, navigation.prune, search.highlight]
extra_css: [manual.css]
extra:
  generator: false
  # Without a script of this name, the offline plugin would load one from another host.
  polyfills: [iframe-worker.js]

plugins:
  # An underscore does not part words, or a search for travel_cost would find every "cost".
  - search:
      separator: '[\s\-.,:!=\[\]()"`/]+'
  - offline

markdown_extensions:
  - tables
  - pymdownx.highlight:
      pygments_lang_class: true
  - pymdownx.superfences
  - toc:
      permalink: true
      # The anchors that GitHub makes, so that one link works in both places.
      slugify: !!python/object/apply:pymdownx.slugs.slugify { kwds: { case: lower } }

# Paths are those of the repository. hooks.py adds the generated pages to "Look it up".
nav:
  - Overview: README.md
  - Get started:
      - docs/concepts.md
      - docs/tutorial.md
      - docs/recipes.md
      - docs/not-included.md
  - Give NPCs a daily life:
      - docs/people.md
      - docs/life.md
      - docs/together.md
      - docs/model.md
      - docs/numbers.md
  - Build their world:
      - docs/world.md
      - docs/ground.md
      - docs/rules.md
  - Write guards and quests:
      - docs/senses.md
      - docs/plans.md
      - docs/skills.md
  - Put it in your game:
      - docs/godot.md
      - docs/godot-scenes.md
      - docs/unity.md
      - docs/unreal.md
      - docs/csharp.md
      - docs/cpp.md
      - docs/c-abi.md
      - docs/host.md
      - docs/hosting.md
      - docs/saves.md
  - Debug and tune:
      - docs/lab.md
      - docs/tuning.md
      - docs/command.md
  - Ship it:
      - docs/performance.md
      - docs/figures.md
      - docs/limits.md
      - docs/platforms.md
      - CHANGELOG.md
  - Look it up:
      - docs/scenarios.md
  - Work on Conatus:
      - docs/architecture.md
      - docs/papers.md
