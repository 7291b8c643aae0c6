import { anyOf, type Convention } from './convention.js';

const RAILS = ['Rails', 'ActiveRecord', 'ActionController', 'ApplicationRecord', 'ApplicationController'];

export const RUBY: readonly Convention[] = [
  { is: 'type', base: anyOf('Migration') },
  // An initializer reopens the classes of gems, which call what it defines.
  { path: /(?:^|\/)config\/initializers\// },
  {
    is: 'type',
    base: anyOf('Application Engine Railtie Preview Thor (?:Named)?Base'),
    path: /(?:^|\/)(?:config|generators|previews)\/|(?:engine|railtie|cli)\.rb$/,
  },
  // Rails and its gems find these by their names: `OrdersHelper` for the views, `OrderPolicy` for `authorize order`.
  {
    words: RAILS,
    is: 'type',
    path: /(?:^|\/)app\/(?:helpers|policies|serializers|decorators|validators|channels|mailboxes|inputs|dashboards|admin)\//,
  },
  { words: RAILS, is: 'type', name: /Validator$/, base: anyOf('EachValidator') },
  // A gem may add routes of its own.
  { is: 'type', path: /(?:^|\/)app\/controllers\//, name: /Controller$/ },
  { is: 'member', path: /(?:^|\/)app\/policies\//, name: /\?$|^(?:Scope|resolve|permitted_attributes\w*)$/ },
  { is: 'member', name: anyOf('ClassMethods') },
  { words: RAILS, is: 'member', path: /(?:^|\/)app\/(?:jobs|workers|sidekiq)\//, name: anyOf('perform') },
  // What Rails and its usual gems call on controllers and models.
  {
    words: RAILS,
    is: 'member',
    name: anyOf(`default_url_options append_info_to_payload handle_unverified_request verified_request\\?
      set_\\w*layout _layout current_ability pundit_user (?:user|info)_for_paper_trail after_\\w+_path_for devise_\\w+ sign_up_params
      account_update_params table_name_(?:prefix|suffix) use_relative_model_naming\\? to_param to_partial_path
      should_generate_new_friendly_id\\? ransackable_\\w+ send_devise_notification (?:password|email|confirmation)_required\\?`),
  },
];
