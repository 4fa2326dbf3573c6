site_name: Tableside
site_description: Read, set up and score tabletop scenarios, online or with no network.

# The menu is drawn from the scenario registry and the files in docs/. A `nav` here follows the games.
plugins:
  - tableside

# To preview a half-written page, pass --no-strict.
strict: true
watch: [overrides, widgets]
# Only the search index is made from these.
exclude_docs: headings.yml
# The pages of whichever scenario a device brings, and the one that a table's slip opens.
not_in_nav: |
  /device/
  /slip.md

theme:
  name: material
  custom_dir: overrides
  favicon: assets/logo.svg
  font: false
  features:
    - navigation.instant
    - toc.follow
  palette:
    - media: (prefers-color-scheme)
      primary: custom
      accent: custom
      toggle: {icon: material/brightness-auto, name: Switch to light colours}
    - media: "(prefers-color-scheme: light)"
      scheme: default
      primary: custom
      accent: custom
      toggle: {icon: material/white-balance-sunny, name: Switch to dark colours}
    - media: "(prefers-color-scheme: dark)"
      scheme: slate
      primary: custom
      accent: custom
      toggle: {icon: material/weather-night, name: Follow this device's colours}

markdown_extensions:
  - admonition
  - attr_list
  - def_list
  - md_in_html
  - sane_lists
  - tables
  - toc: {permalink: "#", permalink_title: Link to this section, toc_depth: 3}

validation:
  omitted_files: warn
  absolute_links: warn
  unrecognized_links: warn
  # The plugin checks anchors in the finished pages, where it can see inside calculators too.
  anchors: ignore
