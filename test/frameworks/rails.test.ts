import { expect, it } from 'vitest';
import { fixture, parseFixture, writeFiles } from '../support/fixture.js';
import { commitAll } from '../support/git.js';
import { startServer } from '../support/server.js';
import { open, routesIn } from './check.js';

const withRoutes = (routes) => `
  //- app/controllers/orders_controller.rb
  class OrdersController < ActionController::Base
    def index; end
    def show; end
    def ship; end
  end
  //- app/controllers/admin/orders_controller.rb
  class Admin::OrdersController < ActionController::Base
    def purge; end
  end
  //- config/routes.rb
  Rails.application.routes.draw do
    ${routes}
  end`;

it('reads each way to name an action', async () => {
  expect(
    await routesIn(
      withRoutes(`
    root "orders#index"
    get "/all" => "orders#index"
    get "orders/show"
    match "/ship(/:when)", to: "orders#ship", via: [:put]
    scope "/old", controller: :orders do
      post :ship
    end`),
    ),
  ).toEqual([
    'GET / -> OrdersController.index',
    'GET /all -> OrdersController.index',
    'GET /orders/show -> OrdersController.show',
    'POST /old/ship -> OrdersController.ship',
    'PUT /ship -> OrdersController.ship',
    'PUT /ship/:when -> OrdersController.ship',
  ]);
});

it('reads resources, with their members, namespaces and concerns', async () => {
  expect(
    await routesIn(
      withRoutes(`
    concern(:shippable) { post :ship, on: :member }
    resources :shops, only: [] do
      resources :orders, only: [:index, :show], shallow: true, concerns: :shippable
    end
    namespace :admin do
      resources(:orders, only: []) { collection { delete :purge } }
    end`),
    ),
  ).toEqual([
    'DELETE /admin/orders/purge -> Admin.OrdersController.purge',
    'GET /orders/:id -> OrdersController.show',
    'GET /shops/:shop_id/orders -> OrdersController.index',
    'POST /orders/:id/ship -> OrdersController.ship',
  ]);
});

it("adds the name of a usual action to a member's path only if it is a string", async () => {
  const routes = withRoutes(`resources(:orders, only: []) { member { get :show; put "show" } }`);
  expect((await open(routes)).routeNames()).toEqual(['GET /orders/:id', 'PUT /orders/:id/show']);
});

it('runs the filters of a controller and of its bases for the actions that they name', async () => {
  expect(
    await routesIn(`
      //- app/controllers/application_controller.rb
      class ApplicationController < ActionController::Base
        before_action :sign_in
        private def sign_in; end
      end
      //- app/controllers/orders_controller.rb
      class OrdersController < ApplicationController
        skip_before_action :sign_in, only: :index
        before_action :load_order, except: [:index]
        def index; end
        def show; end
        private def load_order; end
      end
      //- config/routes.rb
      Rails.application.routes.draw { resources :orders, only: %i[index show] }`),
  ).toEqual([
    'GET /orders -> OrdersController.index',
    'GET /orders/:id -> ApplicationController.sign_in, OrdersController.load_order, OrdersController.show',
  ]);
});

it('compares routes with those of a commit', async () => {
  const files = (action) => parseFixture(withRoutes(`resources(:orders, only: []) { member { get :${action} } }`));
  const root = fixture(files('show'));
  commitAll(root);
  writeFiles(root, files('ship'));
  const { call } = await startServer([root, '--toolsets', 'all', '--format', 'json']);
  expect((await call('diff_symbols', { from: 'HEAD' })).changes).toEqual(
    expect.arrayContaining([expect.objectContaining({ name: 'GET /orders/:id', change: 'removed' })]),
  );
  writeFiles(root, { ...files('show'), 'app/models/order.rb': 'class Order; end' });
  expect((await call('check_changes')).broken).toEqual([]);
});
